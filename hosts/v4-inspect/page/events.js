
// The list of events, its filters, and the details of the chosen one.

const EVENT_HEIGHT = 40;
const isKeyEvent = entry => entry.tone === "danger" || entry.tone === "warning";

class EventLog {
  constructor(app) {
    this.app = app;
    this.all = EventLog.merge(app.runs);
    const counts = new Map(), keyEvents = this.all.filter(isKeyEvent).length;
    this.all.forEach(({ kind }) => counts.set(kind, (counts.get(kind) ?? 0) + 1));
    const option = (value, name, count) => element("option", { value }, `${name} (${count})`);
    byId("kind").append(
      ...keyEvents && !app.isPair ? [option("key", "Key events", keyEvents)] : [],
      option("all", "All events", this.all.length),
      ...[...counts].sort().map(([kind, count]) => option(`kind ${kind}`, kind, count)));
    const refilter = () => { this.filter(); app.timeline.draw(); };
    byId("kind").onchange = byId("only").onchange = refilter;
    byId("search").oninput = () => {
      if (byId("kind").value === "key") byId("kind").value = "all";
      refilter();
    };
    byId("events").onscroll = () => this.drawRows();
    this.filter();
    this.drawChosen();
  }

  /** All runs' events in order. One that only some have is marked with its run. */
  static merge(runs) {
    const [own, others] = runs.map(run => run.events.map(([tick, entry]) => ({ ...entry, tick })));
    if (!others) return own;
    const keyOf = entry => `${entry.tick} ${entry.text}`;
    const [inA, inB] = [own, others].map(entries => new Set(entries.map(keyOf)));
    own.forEach(entry => entry.run = inB.has(keyOf(entry)) ? undefined : 0);
    const extra = others.filter(entry => !inA.has(keyOf(entry))).map(entry => Object.assign(entry, { run: 1 }));
    return own.concat(extra).sort((one, other) => one.tick - other.tick);
  }

  filter() {
    // A number belongs to the word before it, so that "guard 2" finds neither guard 21 nor a place.
    const terms = byId("search").value.match(/\S+(\s+\d+\b)?/g) ?? [], kind = byId("kind").value;
    const patterns = terms.map(term =>
      new RegExp(term.replace(/[^\w\s]/g, "\\$&").replace(/\s+/, " ").replace(/ \d+$/, "$&(?!\\d)"), "i"));
    const actor = byId("only").checked ? this.app.actor : undefined;
    const isOfKind = entry => kind === "all" || (kind === "key" ? isKeyEvent(entry) : kind === `kind ${entry.kind}`);
    const hasWords = entry => patterns.every(pattern => pattern.test(entry.text) || pattern.test(entry.kind));
    this.shown = this.all.filter(entry => isOfKind(entry) && hasWords(entry) && (!actor || entry.entities.includes(actor)));
    byId("count").textContent = terms.length || actor ? `${this.shown.length} found` : "";
    byId("event-rows").style.height = `${this.shown.length * EVENT_HEIGHT}px`;
    this.update();
  }

  /** The last few events that an actor took part in, up to the present tick. */
  recentOf(actor, count) {
    if (this.ofActor?.actor !== actor) {
      this.ofActor = { actor, entries: this.all.filter(entry => entry.tone !== "muted" && entry.entities.includes(actor)) };
    }
    const end = lastUpTo(this.ofActor.entries, this.app.tick, entry => entry.tick) + 1;
    return this.ofActor.entries.slice(Math.max(0, end - count), end);
  }

  line(entry) {
    const classes = ["event", entry.tick > this.app.tick && "future", entry === this.chosen && "chosen"];
    return element("div", { className: classes.filter(Boolean).join(" "), title: entry.text, onclick: () => this.choose(entry) },
      element("time", {}, entry.tick),
      entry.run !== undefined && span(`run-${entry.run}`, `${RUN_LETTERS[entry.run]} only: `),
      span(entry.tone, entry.text));
  }

  choose(entry) {
    this.chosen = entry;
    this.drawChosen();
    this.app.seek(entry.tick, entry.entities[0]);
  }

  /** For a new tick: keeps the latest event in view. */
  update() {
    const box = byId("events"), isChosenNow = this.chosen?.tick === this.app.tick && this.shown.includes(this.chosen);
    const latest = isChosenNow ? this.shown.indexOf(this.chosen) : lastUpTo(this.shown, this.app.tick, entry => entry.tick);
    const top = Math.max(latest, 0) * EVENT_HEIGHT;
    if (top < box.scrollTop || top + EVENT_HEIGHT > box.scrollTop + box.clientHeight) box.scrollTop = top - box.clientHeight / 2;
    this.drawRows();
  }

  /** Only the rows in view are made. */
  drawRows() {
    const { scrollTop, clientHeight } = byId("events"), first = Math.floor(scrollTop / EVENT_HEIGHT);
    const latest = lastUpTo(this.shown, this.app.tick, entry => entry.tick);
    const rows = this.shown.slice(first, first + clientHeight / EVENT_HEIGHT + 2).map((entry, index) => {
      const row = this.line(entry);
      row.classList.toggle("latest", first + index === latest);
      row.style.top = `${(first + index) * EVENT_HEIGHT}px`;
      return row;
    });
    byId("event-rows").replaceChildren(...this.shown.length ? rows : [element("div", { className: "event note" }, "No events match.")]);
  }

  drawChosen() {
    const entry = this.chosen, { runs } = this.app;
    if (!entry) return byId("event").replaceChildren(note("Click an event to go to its tick and see its details."));
    const run = runs[entry.run ?? 0], [from, to] = [entry.tick - 1, entry.tick].map(tick => lastUpTo(this.all, tick, it => it.tick) + 1);
    const related = this.all.slice(from, to).filter(other =>
      other !== entry && other.tone !== "muted" && other.entities.some(id => entry.entities.includes(id)));
    byId("event").replaceChildren(
      element("h2", {}, `${entry.kind}, tick ${entry.tick} (${clock(entry.tick, run.rate)})`),
      element("p", { className: entry.tone }, entry.text),
      ...entry.entities.map(id => button(run.nameOf(id, entry.tick) ?? id, "Show this actor", () => this.app.choose(id))),
      ...entry.rows.map(({ name, value, why, depth, tone }) => valueRow({
        name, depth, tone,
        values: [typeof value === "number" ? String(Number(value.toFixed(3))) : value],
        whys: [why],
      })),
      ...related.length ? [element("h2", {}, "In the same tick"), ...related.slice(0, 8).map(other => this.line(other))] : []);
  }
}
