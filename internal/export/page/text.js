// Turning a stored text into a string, or into coloured spans.

/** A text is the id of a list of words, or such a list. */
const wordIDs = (text) => (Array.isArray(text) ? text : pool.lists[text]);

const wordsOf = (text) => wordIDs(text).map((id) => pool.words[id]);

/** Calls visit with each word of a text, its id, and how it is spelled with a snapshot's numbers. */
function spell(text, snapshot, visit) {
  let column = 0;
  for (const id of wordIDs(text)) {
    const word = pool.words[id];
    let spelled = word.text;
    if (word.counter) spelled += snapshot?.numbers[word.counter] ?? "…";
    if (word.column) spelled = " ".repeat(Math.max(word.column - column, 1));
    column += spelled.length;
    visit(spelled, word, id);
  }
}

function plainText(text, snapshot) {
  let result = "";
  spell(text, snapshot, (spelled) => (result += spelled));
  return result;
}

/** Returns a text as spans. If another text is given, the words that it lacks are marked. */
function richText(text, snapshot, other) {
  const fragment = document.createDocumentFragment();
  const known = other && new Set(wordIDs(other));
  spell(text, snapshot, (spelled, word, id) => {
    const role = word.column ? "gap" : data.roles[word.role];
    const differs = known && !known.has(id) && !word.column;
    if (!role && !word.line && !differs) {
      fragment.append(spelled);
      return;
    }
    const element = fragment.appendChild(span(differs ? `${role} differs` : role, spelled));
    if (word.line) element.dataset.link = word.line;
  });
  return fragment;
}

/** Returns the lines that a text names, each once. */
const namedBy = (text) => [...new Set(wordsOf(text).map((word) => word.line))].filter(Boolean);

/** How each kind of change is told, by a sign as well as by a colour. */
const changes = {
  added: { sign: "+", said: "added" },
  changed: { sign: "~", said: "changed" },
  moved: { sign: "→", said: "moved here" },
  removed: { sign: "−", said: "removed" },
  away: { sign: "←", said: "moved away" },
};

function changeSign(change) {
  if (!changes[change]) return span("sign", "");
  return html("span", { class: "sign", role: "img", "aria-label": changes[change].said }, changes[change].sign);
}

/** Makes a row of code: a number, the sign of a change, and the text. */
function codeRow(number, change, code) {
  const row = document.createElement("div");
  row.className = change ? `row ${change}` : "row";
  const text = span("code", "");
  text.append(code);
  row.append(span("at", number), changeSign(change), text);
  return row;
}

/** Returns "+14 −3 ~1 →22" for the counts of added, removed, changed and moved lines. */
function statsText(counts) {
  return ["added", "removed", "changed", "moved"].map((change, i) => {
    const title = `${counted(counts[i], "line")} ${change}`;
    return counts[i] > 0 && html("span", { class: `stat-${change}`, title }, changes[change].sign + counts[i]);
  });
}
