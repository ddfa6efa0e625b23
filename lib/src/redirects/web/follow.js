/**
 * Leads a reader on from an anchor of an earlier version of these docs.
 * @param {{site: string, redirects: [string, string][]}} table Addresses below the site's root.
 * @param {string} script This script's own address, which is at that root.
 */
export function followRedirects({ site, redirects }, script) {
  const root = new URL(".", script).href;
  const pageOf = (/** @type {string} */ address) => address.split("#")[0];
  const urlOf = (/** @type {string} */ address) => new URL(address, root);
  const here = location.pathname.replace(/\/$/, "/index.html");
  // A host may serve a page without its extension.
  const isHere = (/** @type {string} */ address) =>
    [here, `${here}.html`].includes(urlOf(address).pathname);
  // A server that redirects a page passes the old anchor on to the new one.
  const pages = new Map(redirects.filter(([from]) => !from.includes("#")));
  const anchors = new Map(
    redirects
      .filter(([from]) => from.includes("#") && isHere(pages.get(pageOf(from)) ?? from))
      .map(([from, to]) => [urlOf(from).hash, urlOf(to)]),
  );

  /** @param {string} hash */
  function isInUse(hash) {
    const id = decodeURIComponent(hash.slice(1));
    return document.getElementById(id) !== null || document.getElementsByName(id).length > 0;
  }

  /** @param {string | URL} address */
  function marked(address) {
    const url = new URL(address);
    url.searchParams.set("v", site);
    return url;
  }

  // An anchor that is in use again has two meanings. It has today's for a reader who comes from
  // within the site, or by a bookmark that bears today's mark.
  function arrive() {
    const isOfToday =
      document.referrer.startsWith(root) || new URLSearchParams(location.search).get("v") === site;
    const target = anchors.get(location.hash);
    if (target && !(isOfToday && isInUse(location.hash))) {
      location.replace(marked(target));
    } else if ([...anchors.keys()].some(isInUse)) {
      history.replaceState(history.state, "", marked(location.href));
    }
  }

  if (document.readyState === "loading") {
    document.addEventListener("DOMContentLoaded", arrive);
  } else {
    arrive();
  }
}
