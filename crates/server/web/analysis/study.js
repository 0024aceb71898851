/** @import { Analysed, ReadGame } from "../chess/wire.js" */

/** @typedef {Omit<Analysed, "parent"> & { parent: Branch | null, children: Branch[] }} Branch The first child goes on with the line. */

/**
 * Every edit replaces the children of one branch, which is all that undoing it needs to know.
 * @typedef {{ of: Branch, children: Branch[], cursor: Branch }} Edit
 */

/** A tree of moves, the place in it that is on show, and the edits made to it. */
export class Study {
  /** @type {Edit[]} */
  #undoable = [];
  /** @type {Edit[]} */
  #redoable = [];
  #result;
  #end;

  /** @param {ReadGame} game */
  constructor({ nodes, tags, result }) {
    /** @type {Branch[]} */
    const branches = [];
    for (const node of nodes) {
      const parent = node.parent === null ? null : branches[node.parent];
      const branch = { ...node, parent, children: [] };
      parent?.children.push(branch);
      branches.push(branch);
    }
    this.root = branches[0];
    this.cursor = this.root;
    this.tags = new Map(tags);
    this.#result = result;
    this.#end = endOfLine(this.root);
  }

  get canUndo() {
    return this.#undoable.length > 0;
  }

  get canRedo() {
    return this.#redoable.length > 0;
  }

  /** The game's result holds only while the main line ends where the game did. */
  get result() {
    return endOfLine(this.root) === this.#end ? this.#result : "*";
  }

  /** The first move of the variation that the cursor is in. @returns {Branch | null} */
  get variation() {
    let branch = this.cursor;
    while (branch.parent?.children[0] === branch) branch = branch.parent;
    return branch.parent && branch;
  }

  /** Follows the move if it is there already, and otherwise adds it. @param {Branch} parent @param {Analysed} node @returns {void} */
  play(parent, node) {
    if (parent === this.#end && parent.parent && this.result !== "*")
      return this.#playAfterEnd(parent.parent, node);
    const known = parent.children.find(({ move }) => move?.uci === node.move?.uci);
    const cursor = known ?? { ...node, parent, children: [] };
    if (known) this.cursor = known;
    else this.#edit({ of: parent, children: [...parent.children, cursor], cursor });
  }

  deleteFromCursor() {
    const { parent } = this.cursor;
    if (parent) this.#edit({ of: parent, children: without(parent, this.cursor), cursor: parent });
  }

  promoteVariation() {
    const first = this.variation;
    if (!first?.parent) return;
    this.#edit({
      of: first.parent,
      children: [first, ...without(first.parent, first)],
      cursor: this.cursor,
    });
  }

  undo() {
    const edit = this.#undoable.pop();
    if (edit) this.#redoable.push(this.#apply(edit));
  }

  redo() {
    const edit = this.#redoable.pop();
    if (edit) this.#undoable.push(this.#apply(edit));
  }

  /** The request that has the server write this study as PGN. @returns {object} */
  toRequest() {
    const order = [this.root];
    for (const branch of order) order.push(...branch.children);
    const indices = new Map(order.map((branch, index) => [branch, index]));
    const nodes = order.map(({ parent, move, before, comment, nags }) => ({
      parent: parent && indices.get(parent),
      uci: move?.uci,
      before,
      comment,
      nags,
    }));
    const tags = [...this.tags].filter(([name]) => name !== "Result");
    return { fen: this.root.position.fen, tags, result: this.result, nodes };
  }

  /**
   * A game that has a result does not go on. As in PGN, a variation repeats its last move instead.
   * @param {Branch} parent That of the last move. @param {Analysed} node
   */
  #playAfterEnd(parent, node) {
    const end = this.#end;
    const known = without(parent, end).find(({ move }) => move?.uci === end.move?.uci);
    if (known) return this.play(known, node);
    const bare = { before: "", comment: "", remark: "", nags: [], glyphs: "" };
    /** @type {Branch} */
    const repeated = { ...end, ...bare, children: [] };
    const cursor = { ...node, parent: repeated, children: [] };
    repeated.children.push(cursor);
    this.#edit({ of: parent, children: [...parent.children, repeated], cursor });
  }

  /** @param {Edit} edit */
  #edit(edit) {
    this.#undoable.push(this.#apply(edit));
    this.#redoable = [];
  }

  /** @param {Edit} edit @returns {Edit} The edit that takes it back. */
  #apply({ of, children, cursor }) {
    const inverse = { of, children: of.children, cursor: this.cursor };
    of.children = children;
    this.cursor = cursor;
    return inverse;
  }
}

/** @param {Branch} branch @returns {Branch} */
export function endOfLine(branch) {
  let end = branch;
  while (end.children.length > 0) end = end.children[0];
  return end;
}

/** @param {Branch} parent @param {Branch} child @returns {Branch[]} */
function without(parent, child) {
  return parent.children.filter((other) => other !== child);
}
