// The control flow, as a picture: a column of blocks, a box around each construct, and edges in lanes at the left.
// Sizes are in ems, so that the picture grows with the text.

const flowSizes = { character: 0.602, line: 1.25, padding: 0.2, gap: 0.8, lane: 0.65, inset: 0.4, margin: 0.4 };

class FlowPane extends Pane {
  constructor() {
    super("flow", "Control flow", "0");
    this.element.dataset.empty = "No function has a body.";
  }

  /** Returns the line of the function to draw: that of the selection, or else the one at hand. */
  subject() {
    const lead = leadLine()?.func;
    const drawn = (id) => currentModule().find(id)?.func === id && state.pass.flows.has(id);
    const candidates = [state.selection && lead, currentStep().func, lead];
    return candidates.find(drawn) ?? currentModule().lines.find(({ func }) => func)?.func;
  }

  dependsOn() {
    return [state.pass, state.step, this.subject(), this.element.offsetWidth];
  }

  list() {
    return Array.from(state.pass.flows.get(this.subject())?.at(state.step) ?? [], (id) => pool.shapes[id]);
  }

  /** Returns each shape's place: { left, right, top, bottom }, and whether its note takes a line of its own. */
  place(shapes, width) {
    const { character, line, padding, gap, lane, inset, margin } = flowSizes;
    const lanes = shapes.reduce(
      (most, { edges }) => Math.max(most, ...groups(pool.lists[edges], 2).map((e) => e[1])),
      2,
    );
    const deepest = shapes.reduce((most, { depth }) => Math.max(most, depth), 0);
    const column = { left: margin + deepest * inset + (lanes + 1) * lane, right: width - margin - deepest * inset };
    let y = padding;
    return shapes.map((shape, i) => {
      const border = { left: margin + (shape.depth - 1) * inset, right: width - margin - (shape.depth - 1) * inset };
      const sides = { node: column, caption: { left: margin, right: width - margin } }[shape.form] ?? border;
      const left = shape.form === "top" ? column.left + 1.2 : sides.left;
      const room = Math.floor((sides.right - left - 1) / character);
      const stacked = shape.note > 0 && this.textOf(shape).length > room;
      const height = shape.form === "bottom" ? 0 : (stacked ? 2 : 1) * line + 2 * padding;
      const top = y;
      y += height + (shape.form === "node" && shapes[i + 1]?.form === "node" ? gap : gap / 2);
      return { ...sides, top, bottom: top + height, textLeft: left + 0.5, room, stacked };
    });
  }

  fill(shapes) {
    const em = parseFloat(getComputedStyle(this.element).fontSize);
    const width = Math.min((this.element.offsetWidth - 16) / em, 50); // less a scroll bar
    super.fill([]);
    this.items = shapes;
    if (!shapes.length) return;
    const places = this.place(shapes, width);
    const height = places.at(-1).bottom + 1;
    const picture = svg("svg", { width: width * em, height: height * em, role: "none" });
    const px = (...ems) => ems.map((n) => (n * em).toFixed(1)).join(" ");
    const rect = ({ left, right, top }, bottom, attributes) =>
      svg("rect", {
        x: px(left),
        y: px(top),
        width: px(right - left),
        height: px(bottom - top),
        rx: px(0.35),
        ...attributes,
      });

    const open = [];
    const boxes = picture.appendChild(svg("g", { "aria-hidden": true }));
    shapes.forEach((shape, i) => {
      if (shape.form === "top") open.push(i);
      if (shape.form === "bottom") {
        const start = open.pop();
        boxes.prepend(rect(places[start], places[i].top, { class: shapes[start].leaves ? "region leaves" : "region" }));
      }
      for (const [rows, lane] of groups(pool.lists[shape.edges], 2)) {
        boxes.append(this.edge(places[i], places[i + rows], lane, px));
      }
      const body = rect(places[i], places[i].bottom, { class: "body" });
      const label = this.textOf(shape).trim() || "end of box";
      const group = svg(
        "g",
        { class: `${shape.form} ${shape.change}`, "aria-label": label },
        svg("title", {}, label),
        body,
        this.words(shape, places[i], px),
      );
      picture.append(this.adopt(group, i));
    });
    this.element.append(picture);
  }

  /** Draws an edge: straight down in lane 0, and otherwise out to its lane and back. */
  edge(from, to, lane, px) {
    const tip = 0.3;
    if (lane === 0) {
      const x = from.left + 0.8;
      return svg(
        "g",
        { class: "edge" },
        svg("path", { d: `M${px(x, from.bottom)}V${px(to.top - tip)}` }),
        svg("polygon", { points: px(x - tip, to.top - 1.5 * tip, x + tip, to.top - 1.5 * tip, x, to.top) }),
      );
    }
    const [start, end, x] = [from.bottom - 0.5, to.top + 0.6, from.left - (lane + 0.4) * flowSizes.lane];
    const [radius, turn] = [0.4, Math.sign(end - start) * 0.4];
    const d =
      `M${px(from.left, start)}H${px(x + radius)}Q${px(x, start, x, start + turn)}` +
      `V${px(end - turn)}Q${px(x, end, x + radius, end)}H${px(to.left - tip)}`;
    return svg(
      "g",
      { class: end < start ? "edge back" : "edge" },
      svg("path", { d }),
      svg("polygon", { points: px(to.left - 1.5 * tip, end - tip, to.left - 1.5 * tip, end + tip, to.left, end) }),
    );
  }

  /** Draws a shape's words, on one line or two, each cut to its room. */
  words({ name, note, change }, { textLeft, top, room, stacked }, px) {
    const sign = changes[change] && [`${changes[change].sign} `, `stat-${change}`];
    return (stacked ? [[name], [note]] : [[name, note]]).map((texts, i) => {
      const spans = [];
      for (const text of texts)
        spell(text, currentModule(), (spelled, word) => spans.push([spelled, data.roles[word.role]]));
      spans.splice(
        0,
        spans.findIndex(([text]) => text.trim()),
      );
      if (spans.length) spans[0][0] = spans[0][0].trimStart();
      if (sign) spans.unshift(i === 0 ? sign : ["  ", ""]);
      let left = room;
      const cut = spans.map(([text, role]) => {
        const shown = text.trimEnd().length > left ? `${text.slice(0, Math.max(left - 1, 0))}…` : text;
        const element = left > 0 && svg("tspan", { class: role }, shown);
        left -= text.length;
        return element;
      });
      return svg("text", { x: px(textLeft), y: px(top + flowSizes.padding + (i + 0.77) * flowSizes.line) }, cut);
    });
  }

  textOf({ name, note }) {
    return plainText(name, currentModule()) + plainText(note);
  }

  lights() {
    const blocks = new Set();
    for (const { line, block } of currentModule().lines) {
      if (isCovered(line)) blocks.add(block || line);
    }
    return ({ form, line }) => form === "node" && blocks.has(line);
  }

  isCurrent({ current }) {
    return current;
  }

  aim() {
    const matters = [this.isLit, (shape) => shape.leaves, (shape) => shape.current, (shape) => shape.change];
    const i = matters.map((test) => this.items.findIndex(test)).find((index) => index >= 0) ?? 0;
    this.show(
      i,
      i - 1,
      Math.max(
        i,
        this.items.findLastIndex((shape) => shape.change),
      ),
    );
  }

  pick({ line }) {
    return selecting(line);
  }

  open({ line }) {
    if (line) visit(line);
  }
}
