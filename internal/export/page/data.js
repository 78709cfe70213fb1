// Reading the page's data. The Go package that writes it explains each field.

const data = JSON.parse(byId("data").textContent);

/** Returns the lists of numbers that a string holds. */
function unpack(base64) {
  const bytes = atob(base64);
  let at = 0;
  const varint = () => {
    let n = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) n |= ((byte = bytes.charCodeAt(at++)) & 0x7f) << shift;
    return (n >>> 1) ^ -(n & 1);
  };
  const lists = [];
  while (at < bytes.length) {
    const list = [];
    for (let left = varint(); left > 0; left--) list.push(varint());
    lists.push(list);
  }
  return lists;
}

/** Returns the rows of a table as objects. Each is stored as its differences from the one above. */
function records({ fields, quoted = [], strings, rows }) {
  const sums = fields.map(() => 0);
  return unpack(rows).map((row) => {
    const record = {};
    fields.forEach((field, i) => (record[field] = sums[i] += row[i] ?? 0));
    for (const field of quoted) record[field] = strings[record[field]];
    return record;
  });
}

const pool = {
  words: records(data.words),
  rows: records(data.rows),
  shapes: records(data.shapes),
  terms: records(data.terms),
  lists: unpack(data.lists),
};

/** Splits a list into groups of n. */
function groups(list, n) {
  return Array.from({ length: list.length / n }, (_, i) => list.slice(i * n, i * n + n));
}

/** Returns the index of the last item whose step is no later than a step, or -1. */
function lastUpTo(items, step, stepOf) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (stepOf(items[middle]) <= step) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** A list of ids that changes from step to step. It replays patches, and keeps some of the results. */
class Track {
  static stride = 32;

  constructor(patches) {
    this.patches = unpack(patches);
    this.kept = [new Int32Array()];
  }

  at(step) {
    const count = lastUpTo(this.patches, step, (patch) => patch[0]) + 1;
    const start = Math.min(Math.floor(count / Track.stride), this.kept.length - 1);
    let list = this.kept[start];
    for (let i = start * Track.stride; i < count; i++) {
      list = Track.apply(list, this.patches[i]);
      if ((i + 1) % Track.stride === 0) this.kept[(i + 1) / Track.stride] = list;
    }
    return list;
  }

  static apply(old, patch) {
    let length = 0;
    for (let i = 1; i < patch.length; i++) length += patch[i] > 0 ? 1 : -patch[i++];
    const list = new Int32Array(length);
    for (let i = 1, at = 0; i < patch.length; i++) {
      if (patch[i] > 0) {
        list[at++] = patch[i];
      } else {
        const [n, from] = [-patch[i], patch[++i]];
        list.set(old.subarray(from, from + n), at);
        at += n;
      }
    }
    return list;
  }
}

/** The module at one step: its lines in order, and what each counter stands at. */
class Snapshot {
  constructor(pass, step) {
    this.step = step;
    this.lines = Array.from(pass.order.at(step), (id) => pass.versionOf(id, step));
    this.places = new Int32Array(pass.lines.length).fill(-1);
    this.numbers = [];
    const next = new Map();
    this.lines.forEach((version, at) => {
      this.places[version.line] = at;
      const ticks = pool.lists[version.ticks];
      for (let i = 0; i < ticks.length; i += 2) {
        const number = next.get(ticks[i + 1]) ?? 0;
        this.numbers[ticks[i]] = number;
        next.set(ticks[i + 1], number + 1);
      }
    });
  }

  /** Returns a line as it is here, or undefined if it is not in the module. */
  find(id) {
    return this.lines[this.places[id]];
  }
}

/** The walk through the host's or the device's translation. */
class Pass {
  constructor(stored) {
    Object.assign(this, stored);
    for (const name of ["steps", "lines", "fortran", "mlir", "findings", "timeline"])
      this[name] = records(stored[name]);
    for (const name of ["order", "allocas", "scopes"]) this[name] = new Track(stored[name]);
    this.flows = new Map(Object.entries(stored.flows).map(([line, patches]) => [Number(line), new Track(patches)]));
    for (const line of this.lines) line.versions = [];
    for (const version of records(stored.versions)) this.lines[version.line].versions.push(version);
    this.steps.forEach((step, index) => (step.index = index));
    this.stages = this.steps.filter((step) => step.stage);
    this.findingsAt = Map.groupBy(this.findings, (finding) => finding.step);
    this.findingsOn = Map.groupBy(this.findings, (finding) => finding.line);
    this.recent = [];
  }

  versionOf(id, step) {
    const { versions } = this.lines[id];
    return versions[lastUpTo(versions, step, (version) => version.step)];
  }

  snapshot(step) {
    const snapshot = this.recent.find((one) => one.step === step) ?? new Snapshot(this, step);
    this.recent = [snapshot, ...this.recent.filter((one) => one !== snapshot).slice(0, 3)];
    return snapshot;
  }

  /** Returns the index in stages of the last one up to a step, or -1. */
  stageAt(step) {
    return lastUpTo(this.stages, step, (stage) => stage.index);
  }

  /** Returns the line that a step works on: of the Fortran if the page has that, and otherwise of the MLIR. */
  sourceLine(step) {
    return this.fortran.length ? step.fortran : step.mlir;
  }
}

const passes = data.passes.map((stored) => new Pass(stored));
