
// The page's data, as `src/page.rs` and `src/column.rs` pack it.

const [ABSENT, WHOLE, FLOAT, THOUSANDTHS, TEXT, WORD, OBJECT, LIST] = [0, 1, 2, 3, 4, 5, 6, 7];
/** In the order of `Tone`. */
const TONES = ["plain", "muted", "friend", "foe", "good", "warning", "danger"];
const NOTHING = { kind: ABSENT };

async function loadData(base64) {
  const letters = atob(base64);
  const packed = new Uint8Array(letters.length);
  for (let at = 0; at < letters.length; at++) packed[at] = letters.charCodeAt(at);
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const buffer = await new Response(stream).arrayBuffer();
  const length = new DataView(buffer).getUint32(0, true);
  const [index, sizes] = JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, 4, length)));
  const columns = new Columns(new Uint8Array(buffer, 4 + length), sizes);
  return { ...index, runs: index.runs.map(run => new Run(run, columns)) };
}

/** The index of the last of some items, in order of `key`, whose key is `most` or less; -1 if there is none. */
function lastUpTo(items, most, key = item => item) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (key(items[middle]) <= most) low = middle + 1; else high = middle;
  }
  return low - 1;
}

/** Every value's changes. A column is unpacked when it is first asked for. */
class Columns {
  constructor(bytes, sizes) {
    this.bytes = bytes;
    this.sizes = sizes;
    this.unpacked = new Array(sizes.length);
    let start = 0;
    this.starts = sizes.map(([, heads, payloads]) => (start += heads + payloads) - heads - payloads);
  }

  get(index) {
    return this.unpacked[index] ??= this.unpack(index);
  }

  unpack(index) {
    const [count, headBytes] = this.sizes[index];
    const ticks = new Uint32Array(count), kinds = new Uint8Array(count), values = new Array(count);
    const heads = new Varints(this.bytes, this.starts[index]);
    const payloads = new Varints(this.bytes, this.starts[index] + headBytes);
    let tick = 0, lastKind = ABSENT, number = 0, step = 0, slope = 0, text = new Uint8Array(0);
    for (let at = 0; at < count; at++) {
      const head = heads.next(), kind = head % 8;
      ticks[at] = tick += (head - kind) / 8;
      kinds[at] = kind;
      values[at] = 0;
      if (kind === TEXT || kind === WORD) {
        text = payloads.nextText(text);
        values[at] = Columns.decoder.decode(text);
      } else if (kind !== ABSENT && kind !== OBJECT) {
        if (kind !== lastKind) number = step = slope = 0;
        const zigzag = payloads.next();
        const next = slope + (zigzag % 2 ? -(zigzag + 1) / 2 : zigzag / 2);
        slope = Math.abs(next - step) < Math.abs(next) ? next : 0;
        number += step = next;
        Columns.bits[0] = number;
        values[at] = kind === FLOAT ? Columns.float[0] : kind === THOUSANDTHS ? number / 1000 : number;
      }
      lastKind = kind;
    }
    return { ticks, kinds, values };
  }

  static decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  static bits = new Uint32Array(1);
  static float = new Float32Array(Columns.bits.buffer);
}

class Varints {
  constructor(bytes, at) {
    this.bytes = bytes;
    this.at = at;
  }

  next() {
    let number = 0, scale = 1, byte;
    do {
      byte = this.bytes[this.at++];
      number += (byte & 0x7f) * scale;
      scale *= 128;
    } while (byte >= 0x80);
    return number;
  }

  nextText(before) {
    const [start, end, middle] = [this.next(), this.next(), this.next()];
    const text = new Uint8Array(start + middle + end);
    text.set(before.subarray(0, start));
    text.set(this.bytes.subarray(this.at, this.at += middle), start);
    text.set(before.subarray(before.length - end), start + middle);
    return text;
  }
}

/** One run. A node is a number, or undefined for a path that the run never had. */
class Run {
  constructor({ about, parents, keys, columns }, store) {
    Object.assign(this, about, { keys, columns, store });
    this.entries.forEach(entry => entry.entities = entry.entities.map(String));
    let tick = 0;
    this.events = about.events.map(([wait, index]) => [tick += wait, this.entries[index]]);
    this.parents = parents.map((back, node) => node - back);
    this.children = new Array(keys.length);
    this.byKey = new Array(keys.length);
    for (let node = 1; node < keys.length; node++) (this.children[this.parents[node]] ??= []).push(node);
  }

  childrenOf(node) {
    return this.children[node] ?? [];
  }

  child(node, key) {
    if (node === undefined) return undefined;
    this.byKey[node] ??= new Map(this.childrenOf(node).map(child => [this.keys[child], child]));
    return this.byKey[node].get(key);
  }

  find(path) {
    return path.reduce((node, key) => this.child(node, key), 0);
  }

  pathOf(node) {
    return node === 0 ? [] : [...this.pathOf(this.parents[node]), this.keys[node]];
  }

  column(node) {
    return this.store.get(this.columns[node]);
  }

  /** A node's kind and value at a tick, and the tick since which it has had them. */
  at(node, tick) {
    if (node === undefined || tick > this.last) return NOTHING;
    const { ticks, kinds, values } = this.column(node), index = lastUpTo(ticks, tick - this.first);
    return index < 0 ? NOTHING : { kind: kinds[index], value: values[index], since: ticks[index] + this.first };
  }

  valueOf(node, key, tick) {
    return this.at(this.child(node, key), tick).value;
  }

  /** The children that are there at a tick. */
  presentIn(node, tick) {
    const { kind, value } = this.at(node, tick);
    if (kind === LIST) return Array.from({ length: value }, (_, index) => this.child(node, String(index)));
    return kind === ABSENT ? [] : this.childrenOf(node).filter(child => this.at(child, tick).kind !== ABSENT);
  }

  /** The nearest tick after `tick` (`way` 1) or before it (-1) at which a node changes, or with `deep` any under it. */
  changeFrom(node, tick, way, deep) {
    if (node === undefined) return way * Infinity;
    const { ticks } = this.column(node), offset = tick - this.first;
    const index = way > 0 ? lastUpTo(ticks, offset) + 1 : lastUpTo(ticks, offset - 1);
    let nearest = (ticks[index] ?? way * Infinity) + this.first;
    for (const child of deep ? this.childrenOf(node) : []) {
      nearest = way * Math.min(way * nearest, way * this.changeFrom(child, tick, way, deep));
    }
    return nearest;
  }

  pointsOf(node, key, tick) {
    const list = this.child(node, key), items = this.childrenOf(list), points = [];
    for (let at = 0, length = this.at(list, tick).value ?? 0; at < length; at += 3) {
      points.push([0, 1, 2].map(axis => this.at(items[at + axis], tick).value / 100));
    }
    return points;
  }

  /** The shapes of a list, each as `flatShape` gives one. */
  shapesIn(list, tick) {
    return this.presentIn(list, tick).map(node => ({
      form: this.at(node, tick).value,
      layer: this.valueOf(node, "layer", tick),
      tone: TONES[this.valueOf(node, "tone", tick)],
      points: this.pointsOf(node, "points", tick),
      facing: this.pointsOf(node, "facing", tick)[0],
      radius: this.valueOf(node, "radius", tick) / 100,
      range: this.valueOf(node, "range", tick) / 100,
      degrees: this.valueOf(node, "degrees", tick) / 100,
    }));
  }

  entitiesAt(tick) {
    if (this.cached?.tick !== tick) {
      const entities = this.presentIn(this.find(["entities"]), tick).map(node => ({
        node,
        id: this.keys[node],
        name: this.at(node, tick).value,
        tone: TONES[this.valueOf(node, "tone", tick)],
        radius: this.valueOf(node, "radius", tick) / 100,
        position: this.pointsOf(node, "position", tick)[0],
        facing: this.pointsOf(node, "facing", tick)[0],
      }));
      this.cached = { tick, entities };
    }
    return this.cached.entities;
  }

  /** An entity's name at a tick or, if it is gone by then, the last that it had. */
  nameOf(id, tick) {
    const node = this.find(["entities", id]), now = this.at(node, tick);
    if (node === undefined) return undefined;
    return now.kind === ABSENT ? this.column(node).values.findLast(name => name !== 0) : now.value;
  }

  /** The layers that the run's shapes are ever on. Those of the map have their tone. */
  layers() {
    const ofEntities = this.childrenOf(this.find(["entities"])).map(node => this.child(node, "shapes"));
    const moving = [this.find(["shapes"]), ...ofEntities].flatMap(list => this.childrenOf(list));
    const layers = new Map(this.map_shapes.map(([, , shape]) => [shape.layer, shape.tone]));
    const add = layer => layers.set(layer, layers.get(layer));
    moving.forEach(node => this.column(this.child(node, "layer")).values.filter(Boolean).forEach(add));
    this.entries.forEach(entry => entry.shapes.forEach(shape => add(shape.layer)));
    return layers;
  }
}

/** A shape as serde writes it, with its form as a word and that form's fields beside it. */
function flatShape(shape) {
  const [form, fields] = typeof shape.form === "string" ? [shape.form] : Object.entries(shape.form)[0];
  return { ...shape, ...fields, form };
}

/** A value as text. An `f32` gets the fewest digits that tell it from its neighbours. */
function show({ kind, value }) {
  if (kind === FLOAT) {
    const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9].find(count => Math.fround(value.toPrecision(count)) === value);
    return String(Number(value.toPrecision(digits))).replace(/^-?\d+$/, "$&.0");
  }
  const special = { [ABSENT]: "–", [OBJECT]: "{…}", [LIST]: `${value} item${value === 1 ? "" : "s"}` };
  return kind === TEXT ? JSON.stringify(value) : special[kind] ?? String(value);
}

/** A value as a number to plot, or NaN. A list counts as its length, and a flag as 0 or 1. */
function numberOf({ kind, value }) {
  if (kind === WORD) return value === "true" ? 1 : value === "false" ? 0 : Number(value || NaN);
  return kind === ABSENT || kind === TEXT || kind === OBJECT ? NaN : value;
}
