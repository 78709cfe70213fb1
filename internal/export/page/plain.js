// The plain view of a module. The data says which words and lines are clutter, and which blocks are bypassed.

class PlainView {
  constructor(pass, snapshot) {
    Object.assign(this, { pass, snapshot, bypasses: new Map() });
    for (const track of pass.flows.values()) {
      for (const id of track.at(snapshot.step)) {
        const { line, bypass } = pool.shapes[id];
        if (bypass) this.bypasses.set(line, bypass);
      }
    }
  }

  /** Reports whether the line at a place is left out. An empty one goes with the next, but for a heading. */
  hides(at) {
    const { lines } = this.snapshot;
    const { line, block } = lines[at];
    if (!this.pass.lines[line].blank) return Boolean(this.pass.lines[line].clutter) || this.bypasses.has(block || line);
    return at + 1 < lines.length && this.hides(at + 1) && !this.pass.lines[lines[at + 1].line].heads;
  }

  hidesLine(id) {
    return this.hides(this.snapshot.places[id]);
  }

  /** Returns a line's words, with each bypassed block replaced by the one that it leads to. */
  text({ text }) {
    return wordIDs(text)
      .filter((id) => !pool.words[id].clutter)
      .map((id) => {
        const target = this.snapshot.find(this.bypasses.get(pool.words[id].line));
        return target ? PlainView.wordFor(target) : id;
      });
  }

  /** Returns the word that names a label's block. */
  static wordFor(label) {
    const [name] = wordsOf(label.text);
    return (label.word ??= pool.words.push({ ...name, text: `%${name.text}`, line: label.line }) - 1);
  }
}
