// What the page shows, as the C++ files beside this folder write it.

/**
 * A change as in `--format json`, except that its addresses are whole and safe to link to.
 * @typedef {object} Change
 * @property {string} id
 * @property {string} title
 * @property {"added" | "removed" | "renamed" | "changed" | "deprecated"} change
 * @property {string} kind
 * @property {boolean} confirmed
 * @property {boolean} public
 * @property {string} rule
 * @property {"breaking" | "notable" | "info"} severity
 * @property {string} [name]
 * @property {string} [old_name]
 * @property {string} [relation]
 * @property {string} [from]
 * @property {string} [to]
 * @property {boolean} [external]
 * @property {{affected: number, path: string[], public_headers?: number, lines?: number | null}} [impact]
 * @property {string} [reason]
 * @property {string[]} [other_rules]
 * @property {string} [detail]
 * @property {string} [old_signature]
 * @property {string} [new_signature]
 * @property {string[]} [old_marks] The signature in pieces, every second of which changed.
 * @property {string[]} [new_marks]
 * @property {string} [brief]
 * @property {string} [file]
 * @property {number} [line]
 * @property {string} [old_url]
 * @property {string} [new_url]
 * @property {string[]} [folded]
 * @property {{type: "kept" | "removed" | "added", text: string}[]} [words]
 * @property {string[]} [edit_lines] Its first few edits, where `words` does not show them.
 * @property {string} [deprecation]
 * @property {string} [announced_removal]
 * @property {string} [cause]
 * @property {string} [witness]
 * @property {boolean} [verified]
 * @property {"breaks" | "holds" | "unknown"} [compatibility]
 * @property {"rules" | "compiler"} [basis]
 * @property {string} [replaced_by]
 * @property {boolean} [explained] It is an edge that another change explains.
 * @property {string[]} [overloads] Its signatures, where its name is overloaded.
 */

/**
 * Changes that can be told together. A minor row is internal, or follows from another.
 * @typedef {{ids: string[], minor: boolean, title?: string}} RowData
 */

/**
 * @typedef {"unchanged" | "added" | "dropped" | "unconfirmed"} PartState
 * @typedef {object} Picture
 * @property {number} width
 * @property {number} height
 * @property {{name: string, label: string, state: PartState, affected: boolean, box: number[]}[]} nodes
 * @property {{from: number, to: number, state: PartState, points: number[]}[]} edges
 * @property {number} omitted
 */

/**
 * An include or inheritance change. The numbers are places in `path_names`.
 * @typedef {object} EdgeData
 * @property {string} id
 * @property {Picture} [picture]
 * @property {number[]} [affected]
 * @property {number[]} [steps] Pairs of a node and the next on its path to the edge.
 */

/**
 * @typedef {object} LayoutGraph
 * @property {string} name
 * @property {string} type
 * @property {boolean | null} structure_changed
 * @property {string} whole What the drawing did as a whole.
 * @property {number[]} causes Places in the layout's `causes`.
 * @property {number[]} unnamed
 * @property {number} shifted
 * @property {number} largest
 * @property {string} [boxes]
 */

/**
 * A block of either version of a page, or of both.
 * @typedef {[number, string]} Run Words or a line of code that are kept (0), removed (1) or added (2).
 * @typedef {object} DocumentRow
 * @property {string} kind
 * @property {number} level
 * @property {boolean} edited
 * @property {Run[]} runs
 * @property {Run[]} [links]
 * @property {{is_new: boolean, file: string, data: string, url: string}[]} [pictures]
 */

/** @typedef {{id: string, summary: string, rows: DocumentRow[]}} DocumentData */

/**
 * @typedef {{label: string, doxygen: string | null, complete: boolean}} SetSummary
 * @typedef {{level: string, code: string, file: string, message: string}} Diagnostic
 * @typedef {{id: string, title: string, graphs: number}} Cause Its id is empty if it is no change.
 * @typedef {{header: string, public: boolean, reached: number[], private: number[], lines: number[] | null, causes: string[]}} Reach
 * @typedef {{title: string, groups: {title: string, lines: string[]}[]}} SitePart
 * @typedef {object} Report
 * @property {string} headline
 * @property {string} verdict
 * @property {string} scope
 * @property {string} advice
 * @property {SetSummary} old
 * @property {SetSummary} new
 * @property {boolean} has_public_paths
 * @property {boolean} compared_api
 * @property {number} accepted
 * @property {Change[]} changes
 * @property {{title: string, rows: RowData[]}[]} sections
 * @property {Record<string, string>} rules
 * @property {EdgeData[]} edges
 * @property {string[]} path_names
 * @property {Reach[]} reach
 * @property {DocumentData[]} documents
 * @property {string[]} replacements
 * @property {{summary: string, scope: string, coverage: string, parts: SitePart[]}} site
 * @property {{title: string, from: string, causes: string[]}[]} folders
 * @property {{change: string, files: string[]}[]} cycles
 * @property {{summary: string, compared: number, causes: Cause[], names: string[], graphs: LayoutGraph[]}} layout
 * @property {Diagnostic[]} diagnostics
 * @property {{view: string, text: string}[]} notices
 */

/** @type {Report} */
export const report = JSON.parse(document.getElementById("report")?.textContent ?? "");

export const changesById = new Map(report.changes.map((change) => [change.id, change]));
export const edgesById = new Map(report.edges.map((edge) => [edge.id, edge]));

/** @param {string} id The id of a change that is in the report. */
export function changeOf(id) {
  return /** @type {Change} */ (changesById.get(id));
}

/** @param {Change} change */
export function kindOf(change) {
  return change.relation ? `edge: ${change.relation}` : change.kind;
}

/**
 * The file that a change is in; empty when that is not known.
 * @param {Change} change
 */
export function pathOf(change) {
  return change.file ?? (change.relation === "includes" ? (change.from ?? "") : "");
}

/** @param {Change} change */
export function nounAffected(change) {
  return change.relation === "includes" ? "file" : "class";
}
