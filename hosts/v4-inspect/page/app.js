
// The present tick and the chosen actor, which the address keeps so that a moment can be linked to.

class App {
  constructor({ runs, parting, opens_at }) {
    const { values, places, reasons, rounds, limits: [crowdSize, short, exact] } = runs[0].sampling;
    Object.assign(this, { runs, parting, crowdSize, isPair: runs.length > 1 });
    this.crowdNote = values > 1 && `In a crowd of over ${crowdSize}, values are kept every ${values} ticks and places ` +
      `every ${places}. A page of up to ${short} ticks has them all.`;
    this.reasonsNote = reasons > 1 && `A reason is kept when its value changes, and every ${reasons} ticks. ` +
      `A page of up to ${exact} ticks has every one.`;
    this.roundingNote = rounds && `Floats are rounded to thousandths. A page of up to ${exact} ticks has them exactly.`;
    [this.first, this.last] = [runs[0].first, Math.max(...runs.map(run => run.last))];
    const wanted = new URLSearchParams(location.hash.slice(1));
    this.tick = this.clamp(Number(wanted.get("tick") ?? opens_at ?? this.first));
    const entities = runs[0].entitiesAt(this.tick);
    const player = entities.find(it => it.name.startsWith("Player")) ?? entities.find(it => it.tone === "friend");
    this.actor = wanted.get("actor") ?? (player ?? entities[0])?.id;

    byId("title").textContent = document.title = runs.map(run => run.title).join(" against ");
    if (parting) {
      byId("parting").hidden = false;
      byId("parting").append(
        element("p", {}, element("strong", {}, `The runs part at tick ${parting.tick} (${clock(parting.tick, runs[0].rate)}). `),
          button("Go there", "", () => this.seek(parting.tick)), " ",
          ...runs.map((run, index) => span(`run-${index}`, `${RUN_LETTERS[index]}: ${run.title}. `))),
        ...parting.causes.map(cause => element("p", {}, cause)));
    }
    this.log = new EventLog(this);
    this.timeline = new Timeline(this);
    this.map = new MapView(this);
    this.values = new ValuesView(this);
    this.listen();
    this.timeline.draw();
    this.update();
  }

  listen() {
    const { rate } = this.runs[0], step = ticks => () => { this.setPlaying(false); this.seek(this.tick + ticks); };
    Object.entries({ "back-second": -rate, back: -1, forward: 1, "forward-second": rate })
      .forEach(([id, ticks]) => byId(id).onclick = step(ticks));
    byId("play").onclick = () => this.setPlaying(!this.playing);
    byId("tick").onchange = event => this.seek(Number(event.target.value));
    onkeydown = event => {
      if (event.target.matches?.("input:not([type=checkbox]), select") || event.ctrlKey || event.metaKey || event.altKey) return;
      const stride = event.shiftKey ? rate : 1;
      const action = {
        ArrowLeft: step(-stride), ArrowRight: step(stride), Home: step(-Infinity), End: step(Infinity),
        " ": event.target.matches?.("button, input") ? undefined : byId("play").onclick,
      }[event.key];
      if (action) { event.preventDefault(); action(); }
    };
    onresize = () => { this.timeline.draw(); this.update(); };
  }

  clamp(tick) {
    return Math.min(Math.max(Math.round(tick) || 0, this.first), this.last);
  }

  nameOf(id) {
    return this.runs.map(run => run.nameOf(id, this.tick)).find(Boolean);
  }

  seek(tick, actor = this.actor) {
    const isAnother = actor !== this.actor;
    [this.tick, this.actor] = [this.clamp(tick), actor];
    if (isAnother && byId("only").checked) { this.log.filter(); this.timeline.draw(); }
    this.update();
  }

  choose(actor) {
    this.values.select("Actor");
    this.seek(this.tick, actor);
  }

  setPlaying(isPlaying) {
    byId("play").textContent = isPlaying ? "Pause" : "Play";
    const playing = this.playing = isPlaying && { from: this.tick < this.last ? this.tick : this.first, since: performance.now() };
    const frame = () => {
      if (this.playing !== playing) return;
      // Scrubbing while it plays moves where it plays from.
      if (playing.last !== undefined && playing.last !== this.tick) return this.setPlaying(true);
      this.seek(playing.from + (performance.now() - playing.since) / 1000 * this.runs[0].rate);
      playing.last = this.tick;
      if (this.tick < this.last) requestAnimationFrame(frame); else this.setPlaying(false);
    };
    if (isPlaying) requestAnimationFrame(frame);
  }

  update() {
    const { rate } = this.runs[0];
    byId("tick").value = this.tick;
    byId("time").textContent = `${clock(this.tick, rate)} of ${clock(this.last, rate)}`;
    byId("only-label").hidden = this.actor === undefined;
    byId("only-name").textContent = `only ${this.nameOf(this.actor)}`;
    this.timeline.update();
    this.log.update();
    this.map.draw();
    this.values.draw();
    // Browsers limit how often the address may change.
    clearTimeout(this.linking);
    const place = new URLSearchParams({ tick: this.tick, ...this.actor !== undefined && { actor: this.actor } });
    this.linking = setTimeout(() => location.replace(`#${place}`), 300);
  }
}

/** Resolves with the app once the page is drawn. */
const inspector = loadData(byId("data").textContent).then(data => new App(data));
inspector.catch(error => byId("title").textContent = `This page is damaged or cut off: ${error}`);
