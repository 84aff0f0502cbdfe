
// The side panel: the chosen actor by name, the state as a tree, and what differs between two runs.

const MOST_ROWS = 300;
const RECENT_EVENTS = 6;
const LABELS = ["name", "kind", "key", "effect", "ability"];

/** One line: a name, a value for each run if they differ, and the reasons under it. */
function valueRow({ name, values, whys = [], depth = 0, tone = "plain", classes = [], tools, onclick }) {
  const perRun = (className, texts) => new Set(texts).size === 1
    ? [texts[0] && span(className, texts[0])]
    : texts.map((text, index) => text && span(`${className} run-${index}`, `${RUN_LETTERS[index]}: ${text}`));
  const className = ["row", ...classes, new Set(values).size > 1 && "differs"].filter(Boolean).join(" ");
  const row = element("div", { className }, Object.assign(span(`name ${tone}`, name), { onclick }),
    span("values", ...perRun("value", values).map(part => part || null)), tools, ...perRun("why", whys).map(part => part || null));
  row.style.paddingLeft = `${Math.min(depth, 12) * 12}px`;
  return row;
}

/** A path as code would write it, as in `state.actors[3].at`. */
const pathText = path => path.map((key, index) => /^\d+$/.test(key) ? `[${key}]` : index ? `.${key}` : key).join("");

class ValuesView {
  constructor(app) {
    this.app = app;
    this.open = new Set(['["state"]']);
    this.whole = new Set();
    const hasActors = app.runs.some(run => run.childrenOf(run.find(["entities"])).length > 0);
    this.tabs = [app.isPair && "Differences", hasActors && "Actor", "State"].filter(Boolean);
    byId("actor").onchange = event => app.choose(event.target.value);
    byId("find").oninput = () => this.draw();
    this.select(this.tabs[0]);
  }

  select(tab) {
    this.tab = tab;
    byId("tabs").replaceChildren(...this.tabs.map(name => button(name, "", () => { this.select(name); this.draw(); }, name === tab)));
    [byId("actor").hidden, byId("find").hidden] = [tab !== "Actor", tab === "Actor"];
    byId("values").scrollTop = 0;
  }

  draw() {
    const rows = { Actor: () => this.actor(), State: () => this.state(), Differences: () => this.differences() };
    byId("values").replaceChildren(...rows[this.tab]());
  }

  /** Each run's value at a path now. */
  read(path) {
    return this.app.runs.map(run => run.at(run.find(path), this.app.tick));
  }

  /** The keys under a path that any run has now. */
  keysIn(path) {
    const { runs, tick } = this.app;
    return [...new Set(runs.flatMap(run => run.presentIn(run.find(path), tick).map(node => run.keys[node])))];
  }

  /** The buttons that go to a value's changes, and plot it. With `deep`, a change of any part counts. */
  tools(path, name, values, deep) {
    const { app } = this;
    const jump = way => event => {
      const ticks = app.runs.map(run => way * run.changeFrom(run.find(path), app.tick, way, deep));
      const tick = way * Math.min(...ticks);
      const { title } = event.target, { top } = event.target.getBoundingClientRect();
      if (!Number.isFinite(tick)) return Object.assign(event.target, { disabled: true, textContent: "✕", title: "There is no such change" });
      app.seek(tick);
      // So that the button is still under the pointer.
      const again = [...byId("values").querySelectorAll("button")].find(other => other.title === title);
      byId("values").scrollTop += again ? again.getBoundingClientRect().top - top : 0;
    };
    return span("tools",
      button("◀", `Go to the last change of ${name}`, jump(-1)),
      button("▶", `Go to the next change of ${name}`, jump(1)),
      values.some(value => Number.isFinite(numberOf(value))) &&
        button("plot", `Plot ${name} over time`, () => app.timeline.togglePlot(path, name), app.timeline.isPlotted(path)));
  }

  hasJustChanged(values) {
    return this.app.tick > this.app.first && values.some(value => value.since === this.app.tick);
  }

  actor() {
    const { app } = this, base = ["entities", app.actor];
    const name = app.nameOf(app.actor) ?? "";
    const names = new Map([[app.actor, name], ...app.runs.flatMap(run => run.entitiesAt(app.tick)).map(it => [it.id, it.name])]);
    const listed = [...names].sort(([one], [other]) => one - other), key = listed.join();
    if (this.listed !== key) byId("actor").replaceChildren(...listed.map(([value, text]) => element("option", { value }, text)));
    [this.listed, byId("actor").value] = [key, app.actor];
    if (this.read(base).every(value => value.kind === ABSENT)) return [note(`${name} is not in the game at this tick.`)];

    const rows = [], recent = app.log.recentOf(app.actor, RECENT_EVENTS);
    const places = app.runs.map(run => run.pointsOf(run.find(base), "position", app.tick)[0]?.join(", ") ?? "–");
    if (places.some(place => place !== "–")) {
      rows.push(valueRow({ name: "Position", values: places, tools: this.tools([...base, "position"], `${name}'s position`, [], true) }));
    }
    if (app.runs[0].entitiesAt(app.tick).length > app.crowdSize && app.crowdNote) rows.push(note(app.crowdNote));
    rows.push(element("h2", {}, "Latest events"),
      element("div", { id: "recent" }, ...recent.length ? recent.map(entry => app.log.line(entry)) : [note("None yet.")]));
    const placeOf = title => this.read([...base, "panels", title]).find(({ kind }) => kind !== ABSENT).value;
    for (const title of this.keysIn([...base, "panels"]).sort((one, other) => placeOf(one) - placeOf(other))) {
      const lines = this.keysIn([...base, "panels", title]).map(key => this.panelRow([...base, "panels", title, key], name));
      lines.sort((one, other) => one.place - other.place);
      if (lines.length) rows.push(element("h2", {}, title), ...lines.map(line => line.row));
    }
    return app.reasonsNote ? [...rows, note(app.reasonsNote)] : rows;
  }

  panelRow(path, actorName) {
    const values = this.read(path), name = path.at(-1);
    const part = key => this.read([...path, key]).map(({ kind, value }) => kind === ABSENT ? undefined : value);
    const look = part("look").find(value => value !== undefined);
    const row = valueRow({
      name, values: values.map(show), whys: part("why"), depth: look >> 8 & 255, tone: TONES[look & 255],
      classes: [this.hasJustChanged(values) && "changed"], tools: this.tools(path, `${actorName}'s ${name}`, values, false),
    });
    return { place: look, row };
  }

  fieldRow(path, name, depth, onclick) {
    const values = this.read(path), isLong = values.some(({ kind, value }) => kind === LIST && value > this.app.crowdSize);
    return valueRow({
      name, depth, onclick, values: this.app.runs.map(run => this.preview(run, run.find(path))),
      whys: [isLong && this.app.crowdNote],
      classes: [onclick && "folder", this.hasJustChanged(values) && "changed"],
      tools: this.tools(path, pathText(path), values, true),
    });
  }

  /** A value as text, with the items of a short list of plain values, or what an object is called. */
  preview(run, node) {
    const label = LABELS.map(key => run.at(run.child(node, key), this.app.tick)).find(({ kind }) => kind === WORD || kind === TEXT);
    if (label) return `{${label.value}…}`;
    const value = run.at(node, this.app.tick), isShort = value.kind === LIST && value.value > 0 && value.value <= 4;
    const items = isShort ? run.presentIn(node, this.app.tick).map(item => run.at(item, this.app.tick)) : [];
    return isShort && items.every(({ kind }) => kind < OBJECT) ? `[${items.map(show).join(", ")}]` : show(value);
  }

  state() {
    if (byId("find").value.trim()) {
      return [note("These are the state's own fields. Attributes and the like are under Actor."),
        ...this.listing(() => true, "No field has that in its path.")];
    }
    const rows = this.app.roundingNote ? [note(this.app.roundingNote)] : [];
    const add = (path, depth) => {
      const key = JSON.stringify(path), isOpen = this.open.has(key);
      const hasParts = this.read(path).some(({ kind, value }) => kind === OBJECT || (kind === LIST && value > 0));
      const toggle = () => { if (!this.open.delete(key)) this.open.add(key); this.draw(); };
      rows.push(this.fieldRow(path, (hasParts ? isOpen ? "▾ " : "▸ " : "") + path.at(-1), depth, hasParts ? toggle : null));
      const keys = isOpen ? this.keysIn(path) : [], most = this.whole.has(key) ? Infinity : MOST_ROWS / 3;
      keys.slice(0, most).forEach(part => add([...path, part], depth + 1));
      if (keys.length > most) rows.push(button(`Show all ${keys.length}`, "", () => { this.whole.add(key); this.draw(); }));
    };
    ["inputs", "state"].forEach(root => add([root], 0));
    return rows;
  }

  differences() {
    const [a, b] = this.app.runs, { tick } = this.app;
    const ended = this.app.runs.findIndex(run => tick > run.last);
    if (ended >= 0) return [note(`${RUN_LETTERS[ended]} has ended by this tick.`)];
    this.twins ??= b.keys.reduce((twins, key, node) => (twins.push(node && a.child(twins[b.parents[node]], key)), twins), []);
    this.twinsOfA ??= new Map(this.twins.map((twin, node) => [twin, node]));
    const differs = (run, node) => {
      const [one, other] = run === a ? [node, this.twinsOfA.get(node)] : [this.twins[node], node];
      if (one !== undefined && other !== undefined && a.columns[one] === b.columns[other]) return false;
      const [left, right] = [a.at(one, tick), b.at(other, tick)];
      return left.kind !== right.kind || left.value !== right.value;
    };
    const named = this.namedDifferences(), fields = this.listing(differs, "The inputs and the states are the same at this tick.");
    return named.length ? [element("h2", {}, "Actors"), ...named, element("h2", {}, "Inputs and state"), ...fields] : fields;
  }

  /** The rows of the actors' panels whose values differ, with the chosen actor's first. */
  namedDifferences() {
    const ids = this.keysIn(["entities"]).sort((one, other) => (other === this.app.actor) - (one === this.app.actor));
    const under = path => this.keysIn(path).map(key => [...path, key]);
    const paths = ids.slice(0, this.app.crowdSize).flatMap(id => under(["entities", id, "panels"])).flatMap(under);
    return paths.filter(path => new Set(this.read(path).map(show)).size > 1).slice(0, MOST_ROWS / 10).map(path => {
      const [name, values] = [`${this.app.nameOf(path[1])}'s ${path.at(-1)}`, this.read(path)];
      return valueRow({ name, values: values.map(show), tools: this.tools(path, name, values, false) });
    });
  }

  /** The fields that `counts` admits and the search box finds, each by its whole path. */
  listing(counts, ifNone) {
    const words = byId("find").value.toLowerCase().split(/\s+/).filter(Boolean), found = new Map();
    for (const run of this.app.runs) {
      run.paths ??= run.keys.reduce((paths, key, node) => (paths.push(`${paths[run.parents[node]] ?? ""}.${key.toLowerCase()}`), paths), []);
      for (const root of ["..inputs", "..state"]) {
        for (let node = 1; node < run.keys.length && found.size <= MOST_ROWS; node++) {
          const path = run.paths[node];
          if (!path.startsWith(root) || !words.every(word => path.includes(word.replace(/\[(\d+)\]/g, ".$1")))) continue;
          if (counts(run, node) && run.at(node, this.app.tick).kind !== ABSENT) found.set(path, run.pathOf(node));
        }
      }
    }
    const isExact = path => words.includes(path.at(-1).toLowerCase());
    const rows = [...found.values()].sort((one, other) => isExact(other) - isExact(one)).slice(0, MOST_ROWS).map(path => this.fieldRow(path, pathText(path), 0, null));
    if (found.size > MOST_ROWS) rows.push(note(`These are the first ${MOST_ROWS}. Type part of a path to narrow them.`));
    return rows.length ? rows : [note(ifNone)];
  }
}
