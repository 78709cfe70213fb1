// Laying out the diff of any two steps. Each line has one id at every step, and its versions
// say when it changed or moved, so nothing is matched by its text.

/** Returns a row for each line of either snapshot: { change, old, now }, of which one side may be missing. */
function pairLines(pass, before, after) {
  const [low, high] = [before.step, after.step].sort((a, b) => a - b);
  const hasMoved = (id) => pass.lines[id].versions.some((v) => v.moved && low < v.step && v.step <= high);

  const goneAfter = new Map([[0, []]]); // by the line that stayed ahead of them
  let anchor = 0;
  for (const old of before.lines) {
    const stays = after.find(old.line);
    if (stays && !hasMoved(old.line)) goneAfter.set((anchor = old.line), []);
    else goneAfter.get(anchor).push({ change: stays ? "away" : "removed", old });
  }

  const rows = goneAfter.get(0);
  for (const now of after.lines) {
    const old = before.find(now.line);
    const gone = goneAfter.get(now.line);
    if (!old) rows.push({ change: "added", now });
    else if (!gone) rows.push({ change: "moved", old, now });
    else rows.push({ change: old.text === now.text ? "" : "changed", old, now });
    for (const row of gone ?? []) rows.push(row);
  }
  return rows;
}

/** Counts the added, removed, changed and moved lines that are not empty. */
function countChanges(pass, rows) {
  const full = rows.filter((row) => row.change && !pass.lines[(row.now ?? row.old).line].blank);
  return ["added", "removed", "changed", "moved"].map((change) => full.filter((row) => row.change === change).length);
}

/** Gathers the lines that moved away into one row. Side by side, an added line also faces a removed one. */
function gather(pass, rows, split) {
  const gathered = [];
  let unfaced = [];
  for (const row of rows) {
    const last = gathered.at(-1);
    if (row.change === "away" && pass.lines[row.old.line].blank) continue;
    if (row.change === "away" && last?.change === "away") {
      last.count++;
    } else if (row.change === "added" && split && unfaced.length) {
      Object.assign(unfaced.shift(), { change: "replaced", now: row.now });
    } else if (row.change === "changed" && !split) {
      gathered.push({ ...row, only: "old" }, { ...row, only: "now" });
    } else {
      gathered.push({ ...row, count: 1 });
      if (row.change === "removed") unfaced.push(gathered.at(-1));
      else unfaced = [];
    }
  }
  return gathered;
}

/** Folds the unchanged rows that are far from a change, unless the fold's first line is among opened. */
function foldSame(rows, opened) {
  const context = 3;
  const folded = [];
  for (let start = 0, end; start < rows.length; start = end + 1) {
    for (end = start; end < rows.length && !rows[end].change;) end++;
    const first = start === 0 ? 0 : start + context;
    const past = end === rows.length ? end : end - context;
    const folds = past - first > 1 && !opened.has(rows[first].now.line);
    for (let i = start; i <= Math.min(end, rows.length - 1); i++) {
      if (!folds || i < first || i >= past) folded.push(rows[i]);
      else if (i === first) folded.push({ fold: rows[first].now.line, count: past - first, then: rows[past - 1].now });
    }
  }
  return folded;
}
