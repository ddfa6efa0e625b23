// Ticked changes, and the text that they are copied as.
import { changeOf, changesById, report } from "./data.js";
import { button, countOf, html } from "./dom.js";

/** @typedef {import("./data.js").Change} Change */

const ticksKey = `doxdiff ticks ${location.pathname}`;

/**
 * A browser may keep a page from its storage, and then ticks last until a reload.
 * @param {string[]} [ids] What to store.
 * @returns {string[]}
 */
function storedTicks(ids) {
  try {
    if (ids) {
      sessionStorage.setItem(ticksKey, JSON.stringify(ids));
    }
    return JSON.parse(sessionStorage.getItem(ticksKey) ?? "[]");
  } catch {
    return [];
  }
}

const ticked = new Set(storedTicks().filter((id) => changesById.has(id)));
/** @type {WeakMap<Element, string[]>} */
const idsOfTick = new WeakMap();
const tickCount = html("strong", { role: "status" });
const tray = html("aside", { class: "tray", hidden: true, "aria-label": "Ticked changes" });

/** @param {HTMLInputElement} box */
function showTick(box) {
  const ids = idsOfTick.get(box) ?? [];
  box.checked = ids.every((id) => ticked.has(id));
  box.indeterminate = !box.checked && ids.some((id) => ticked.has(id));
}

function showTicks() {
  for (const box of document.querySelectorAll("input.tick")) {
    showTick(/** @type {HTMLInputElement} */ (box));
  }
  tickCount.textContent = `${countOf(ticked.size, "change")} ticked`;
  tray.hidden = ticked.size === 0;
  storedTicks([...ticked]);
  // Whatever gets the focus is scrolled clear of the bar.
  document.documentElement.style.scrollPaddingBottom = `${tray.offsetHeight + 48}px`;
}

/**
 * @param {Change[]} changes
 * @param {string} label
 */
export function tickBox(changes, label) {
  const box = html("input", { type: "checkbox", class: "tick", "aria-label": `Tick ${label}` });
  idsOfTick.set(
    box,
    changes.map((change) => change.id),
  );
  showTick(box);
  box.addEventListener("change", () => {
    changes.forEach(({ id }) => (box.checked ? ticked.add(id) : ticked.delete(id)));
    showTicks();
    box.scrollIntoView({ block: "nearest" });
  });
  return box;
}

/**
 * What happened to the change's subject. An unconfirmed change only may have happened.
 * @param {Change} change
 */
export function verbOf(change) {
  if (!change.confirmed) {
    return `may have ${change.change === "changed" ? "" : "been "}${change.change}`;
  }
  if (change.rule === "docs-changed") {
    return "only its text changed";
  }
  return change.relation ? "" : change.change;
}

/** @param {string} text */
function oneLine(text) {
  return text.replace(/[\s\p{Cc}]+/gu, " ");
}

/** @param {string} text */
function markdownText(text) {
  return oneLine(text).replace(/[\\`*_[\]<>&|~@]/g, "\\$&");
}

/** @param {string} text */
function markdownCode(text) {
  const longest = Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  const fence = "`".repeat(longest + 1);
  const space = longest > 0 ? " " : "";
  return fence + space + oneLine(text) + space + fence;
}

/** @param {Change} change */
function markdownItem(change) {
  const label = !change.confirmed ? "Unconfirmed" : change.severity === "breaking" && "Breaking";
  const said = [verbOf(change), change.confirmed ? change.detail : change.reason].filter(Boolean);
  const links = [
    ["old", change.old_url],
    ["new", change.new_url],
  ].flatMap(([side, url]) =>
    url ? [`[${side}](<${url.replace(/[<>]/g, encodeURIComponent)}>)`] : [],
  );
  const lines = [
    `- ${label ? `**${label}:** ` : ""}${(change.overloads ?? [change.title]).map(markdownCode).join(", ")}` +
      (said.length > 0 ? ` — ${markdownText(said.join("; "))}` : "") +
      (links.length > 0 ? ` (${links.join(", ")})` : ""),
  ];
  if (change.confirmed && change.old_marks && change.new_marks) {
    lines.push(`  - was ${markdownCode(change.old_marks.join(""))}`);
    lines.push(`  - now ${markdownCode(change.new_marks.join(""))}`);
  }
  return `${lines.join("\n")}\n`;
}

/**
 * JSON's escapes are all TOML's too.
 * @param {Change} change
 * @param {string} reason
 */
function acceptance(change, reason) {
  const comment = oneLine(`${change.title} ${verbOf(change)}`).trim();
  return `# ${comment}\n[[accept]]\nid = "${change.id}"\nreason = ${JSON.stringify(oneLine(reason))}\n`;
}

/** The bar that shows while something is ticked. */
export function copyTray() {
  const text = html("textarea", { readonly: true, rows: 12, "aria-label": "Text to copy" });
  const outcome = html("p", { role: "status" });
  const dialog = html("dialog", { "aria-label": "Copied text" }, outcome, text);
  dialog.append(button("Close", () => dialog.close()));

  /** @param {string} content */
  async function copy(content) {
    text.value = content;
    outcome.textContent = "";
    dialog.showModal();
    text.select();
    try {
      await navigator.clipboard.writeText(content);
      outcome.textContent = "Copied to the clipboard.";
    } catch {
      outcome.textContent = "The browser keeps this page from the clipboard. Copy the text below.";
    }
  }
  const chosen = () =>
    report.sections
      .flatMap(({ rows }) => rows.flatMap(({ ids }) => ids))
      .filter((id) => ticked.has(id))
      .map(changeOf);
  const reason = html("input", {
    id: "reason",
    required: true,
    pattern: ".*\\S.*",
    placeholder: "Reason for accepting",
    "aria-label": "Reason for accepting",
  });
  const asMarkdown = button("Copy as Markdown", () => copy(chosen().map(markdownItem).join("")), {
    "aria-keyshortcuts": "c",
  });
  /** @type {HTMLElement | null} */
  let left = null;
  document.addEventListener("keydown", (event) => {
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const isTyping = focused.matches("textarea, select, [type=search], #reason");
    if (tray.hidden || dialog.open || event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    if (event.key === "c" && !isTyping && !tray.contains(focused)) {
      left = focused;
      asMarkdown.focus();
    } else if (event.key === "Escape" && tray.contains(focused)) {
      left?.focus();
    }
  });
  requestAnimationFrame(showTicks);
  tray.append(
    tickCount,
    html("span", { class: "note keys" }, "Press c to come here, Esc to go back"),
    asMarkdown,
    reason,
    button("Copy as doxdiff.toml", () => {
      if (reason.reportValidity()) {
        copy(
          chosen()
            .map((change) => acceptance(change, reason.value.trim()))
            .join("\n"),
        );
      }
    }),
    button("Untick all", () => {
      const tick =
        document.querySelector("input.tick:checked") ??
        document.querySelector("nav a[aria-current=page]");
      ticked.clear();
      showTicks();
      /** @type {HTMLElement | null} */ (tick)?.focus({ preventScroll: true });
    }),
    dialog,
  );
  return tray;
}
