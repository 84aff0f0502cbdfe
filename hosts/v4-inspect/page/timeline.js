
// The timeline: a ruler with the events that the list shows, and a plot for each chosen number.

class Timeline {
  constructor(app) {
    this.app = app;
    this.plots = [];
    [this.from, this.to] = [app.first, Math.max(app.last, app.first + 1)];
    const box = byId("timeline");
    const scrub = event => app.seek(Math.round(this.tickUnder(event)));
    box.onpointerdown = event => {
      if (event.target.closest("button")) return;
      box.setPointerCapture(event.pointerId);
      const far = entry => Math.abs(entry.tick - this.tickUnder(event)) / (this.to - this.from) * box.clientWidth;
      const marks = event.target.id === "ruler" && event.offsetY > 16 ? app.log.shown.filter(it => isKeyEvent(it) && far(it) < 4) : [];
      const [mark] = marks.sort((one, other) => (other.tone === "danger") - (one.tone === "danger") || far(one) - far(other));
      if (mark) app.log.choose(mark); else scrub(event);
    };
    box.onpointermove = event => box.hasPointerCapture(event.pointerId) && event.movementX && scrub(event);
    box.onwheel = event => {
      event.preventDefault();
      const [pivot, factor] = [this.tickUnder(event), Math.max(Math.exp(event.deltaY / 300), 20 / (this.to - this.from))];
      this.from = Math.max(app.first, pivot - (pivot - this.from) * factor);
      this.to = Math.max(Math.min(app.last, pivot + (this.to - pivot) * factor), this.from + 1);
      this.draw();
    };
  }

  tickUnder(event) {
    const { left, width } = byId("ruler").getBoundingClientRect();
    return this.from + (event.clientX - left) / width * (this.to - this.from);
  }

  shareOf(tick) {
    return (tick - this.from) / (this.to - this.from);
  }

  isPlotted(path) {
    return this.plots.some(plot => plot.key === JSON.stringify(path));
  }

  togglePlot(path, name) {
    const key = JSON.stringify(path), others = this.plots.filter(plot => plot.key !== key);
    const plot = { key, path, name, canvas: element("canvas"), reading: span("reading") };
    this.plots = this.isPlotted(path) ? others : [...others, plot];
    byId("plots").replaceChildren(...this.plots.map(({ path, name, canvas, reading }) =>
      element("section", { className: "plot" },
        element("div", {}, button("✕", "Remove this plot", () => this.togglePlot(path)), name, ": ", reading), canvas)));
    this.draw();
    this.app.update();
  }

  draw() {
    const { context, width, height } = prepare(byId("ruler")), { rate } = this.app.runs[0];
    const steps = [1, 5, 10, ...[0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 900, 3600].map(seconds => seconds * rate)];
    const step = steps.find(ticks => ticks / (this.to - this.from) * width > 80) ?? steps.at(-1);
    context.fillStyle = COLORS.muted;
    for (let tick = Math.ceil(this.from / step) * step; tick <= this.to; tick += step) {
      context.fillRect(this.shareOf(tick) * width, 0, 1, 14);
      context.fillText(clock(tick, rate).replace(/\.00$/, ""), this.shareOf(tick) * width + 4, 12);
    }
    // The gravest last, so that it is on top.
    for (const tone of ["muted", "plain", "friend", "foe", "good", "warning", "danger"]) {
      const pixels = new Set();
      for (const entry of this.app.log.shown) if (entry.tone === tone) pixels.add(Math.round(this.shareOf(entry.tick) * (width - 2)));
      const tall = tone === "danger" ? 26 : tone === "warning" ? 18 : 10;
      context.fillStyle = COLORS[tone];
      pixels.forEach(x => context.fillRect(x, height - tall, 2, tall));
    }
    if (this.app.parting) {
      context.fillStyle = RUN_COLORS[1] + "30";
      context.fillRect(this.shareOf(this.app.parting.tick) * width, 0, width * 1e3, height);
    }
    this.plots.forEach(plot => this.drawPlot(plot));
    this.update();
  }

  drawPlot({ path, canvas }) {
    const { context, width, height } = prepare(canvas);
    const series = this.app.runs.map(run => {
      const node = run.find(path);
      if (node === undefined) return [];
      const { ticks, kinds, values } = run.column(node), points = [];
      for (let at = Math.max(0, lastUpTo(ticks, this.from - run.first)); ticks[at] + run.first <= this.to; at++) {
        const [from, until] = [ticks[at], ticks[at + 1] ?? run.last - run.first].map(tick => this.shareOf(tick + run.first) * width);
        points.push({ from, until, number: numberOf({ kind: kinds[at], value: values[at] }) });
      }
      return points;
    });
    const numbers = series.flat().map(point => point.number).filter(Number.isFinite);
    if (numbers.length === 0) return;
    const [low, high] = [Math.min, Math.max].map(pick => numbers.reduce((best, number) => pick(best, number)));
    const yOf = number => height - 16 - (high > low ? (number - low) / (high - low) : 0.5) * (height - 32);
    series.forEach((points, index) => {
      context.beginPath();
      let isJoined = false;
      for (const { from, until, number } of points) {
        if (Number.isFinite(number)) {
          context[isJoined ? "lineTo" : "moveTo"](from, yOf(number));
          context.lineTo(until, yOf(number));
        }
        isJoined = Number.isFinite(number);
      }
      [context.strokeStyle, context.lineWidth] = [RUN_COLORS[index], index ? 1 : 1.5];
      context.stroke();
    });
    [context.fillStyle, context.textAlign] = [COLORS.plain, "right"];
    context.fillText(Number(high.toPrecision(6)), width - 4, 12);
    context.fillText(Number(low.toPrecision(6)), width - 4, height - 4);
  }

  /** For a new tick. */
  update() {
    const { tick, runs, first, last } = this.app, length = this.to - this.from;
    if (tick < this.from || tick > this.to) {
      this.from = Math.max(first, Math.min(tick - length / 2, last - length));
      this.to = this.from + length + 1e-6;
      return this.draw();
    }
    byId("playhead").style.left = `${this.shareOf(tick) * 100}%`;
    for (const { path, reading } of this.plots) {
      reading.replaceChildren(...runs.map((run, index) => span(`run-${index}`, show(run.at(run.find(path), tick)), " ")));
    }
  }
}
