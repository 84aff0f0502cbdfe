
// The map: one canvas for each run, with one camera, one storey and one set of layers for all.

/** For how many seconds an event's shapes stay. */
const LINGER = { sounds: 1, other: 0.25 };
/** With more entities than this in view, only the chosen one and the players have a name. */
const MOST_LABELS = 24;

class MapView {
  constructor(app) {
    this.app = app;
    this.hidden = new Set();
    this.storey = 0;
    this.follows = true;
    this.backdrops = [];
    this.canvases = app.runs.map((run, index) => {
      const canvas = element("canvas");
      const label = app.isPair && span(`run-${index}`, `${RUN_LETTERS[index]}: ${run.title}`);
      byId("maps").append(element("div", {}, canvas, label));
      this.listen(canvas, run);
      return canvas;
    });
    const swatch = tone => tone && element("span", { className: "swatch", style: `background: ${COLORS[tone]}90` });
    const toggle = (name, onchange, tone) =>
      element("label", {}, element("input", { type: "checkbox", checked: true, onchange }), " ", swatch(tone), name);
    byId("legend").textContent = "Drag, scroll, and click an actor. " + (app.isPair
      ? "A dashed ring is where an actor is in the other run." : "A hollow one is on another storey.");
    const layers = new Map(app.runs.flatMap(run => [...run.layers()]));
    this.followBox = toggle("follow the actor", event => { this.follows = event.target.checked; this.draw(); });
    byId("layers").append(...[...layers].map(([layer, tone]) => toggle(layer, event => {
      if (event.target.checked) this.hidden.delete(layer); else this.hidden.add(layer);
      this.draw();
    }, tone)), this.followBox);
    const hasPlaces = app.runs.some(run => run.entitiesAt(run.first).some(entity => entity.position));
    byId("world").hidden = layers.size === 0 && !hasPlaces;
  }

  listen(canvas, run) {
    let dragged = 0;
    canvas.onpointerdown = event => { dragged = 0; canvas.setPointerCapture(event.pointerId); };
    canvas.onpointermove = event => {
      if (!event.buttons) return;
      dragged += Math.abs(event.movementX) + Math.abs(event.movementY);
      if (dragged < 5) return;
      this.center = this.center.map((at, axis) => at - [event.movementX, event.movementY][axis] / this.scale);
      this.follows = this.followBox.firstChild.checked = false;
      this.draw();
    };
    canvas.onclick = event => {
      const point = this.pointUnder(canvas, event), far = entity => distance(this.flat(entity.position), point);
      const entities = run.entitiesAt(this.app.tick).filter(it => it.position && far(it) < it.radius + 14 / this.scale);
      const rank = entity => far(entity) + (this.storeyAt(entity.position[1]) === this.storey ? 0 : 1e6);
      const [nearest] = entities.sort((one, other) => rank(one) - rank(other));
      if (dragged < 5 && nearest) this.app.choose(nearest.id);
    };
    canvas.onwheel = event => {
      event.preventDefault();
      const [point, factor] = [this.pointUnder(canvas, event), Math.exp(-event.deltaY / 400)];
      this.center = this.center.map((at, axis) => point[axis] + (at - point[axis]) / factor);
      this.scale *= factor;
      this.draw();
    };
  }

  pointUnder(canvas, event) {
    const offsets = [event.offsetX - canvas.clientWidth / 2, event.offsetY - canvas.clientHeight / 2];
    return offsets.map((offset, axis) => this.center[axis] + offset / this.scale);
  }

  /** A point of the world on the map, where y goes down. */
  flat([x, y, z]) {
    return this.plane === "side" ? [x, -y] : [x, z];
  }

  storeyAt(height) {
    return Math.max(0, lastUpTo(this.storeys, height + 1));
  }

  isOnStorey({ points }) {
    const storeys = points.map(point => this.storeyAt(point[1]));
    return storeys.some(storey => storey <= this.storey) && storeys.some(storey => storey >= this.storey);
  }

  /** The map's own shapes for one run, as one path for each layer and tone. */
  backdrop(index) {
    const [run, tick] = [this.app.runs[index], this.app.tick];
    const key = `${lastUpTo(run.maps, tick, ([from]) => from)} ${this.storey}`;
    if (this.backdrops[index]?.key !== key) {
      const shapes = run.map_shapes.filter(([from, until]) => from <= tick && tick < (until ?? Infinity))
        .map(([, , shape]) => flatShape(shape));
      const groups = new Map();
      for (const shape of shapes.filter(shape => this.isOnStorey(shape))) {
        const name = `${shape.layer} ${shape.tone} ${shape.form}`;
        if (!groups.has(name)) groups.set(name, { ...shape, path: new Path2D() });
        this.trace(groups.get(name).path, shape);
      }
      this.backdrops[index] = { key, shapes, groups: [...groups.values()] };
    }
    return this.backdrops[index];
  }

  /** Shows the whole map when it is first seen, or a screen's worth of one that is seen from the side. */
  frame() {
    const entities = this.app.runs[0].entitiesAt(this.app.tick).map(entity => entity.position).filter(Boolean);
    const corners = this.backdrop(0).shapes.flatMap(shape => shape.points);
    const points = (corners.length ? corners : entities).map(point => this.flat(point));
    const [low, high] = [Math.min, Math.max].map(pick =>
      [0, 1].map(axis => points.reduce((best, point) => pick(best, point[axis]), points[0]?.[axis] ?? 0)));
    const size = [0, 1].map(axis => Math.max(high[axis] - low[axis], 10));
    const framed = [this.plane, ...size.map(length => Math.round(Math.log2(length)))].join();
    if (this.framed === framed || (this.framed && !corners.length)) return;
    const { clientWidth, clientHeight } = this.canvases[0];
    const fit = Math.min(clientWidth / size[0], clientHeight / size[1]);
    this.scale = 0.95 * (this.plane === "side" ? Math.min(clientWidth, clientHeight) / Math.min(...size) : fit);
    this.center = [0, 1].map(axis => (low[axis] + high[axis]) / 2);
    this.framed = framed;
  }

  /** Keeps the chosen actor in view, and goes up and down with it. */
  follow() {
    const position = this.app.runs[0].entitiesAt(this.app.tick).find(it => it.id === this.app.actor)?.position;
    if (!position || !this.follows) return;
    const [point, storey] = [this.flat(position), `${this.app.actor} ${this.storeyAt(position[1])}`];
    if (this.followed !== storey) [this.followed, this.storey] = [storey, this.storeyAt(position[1])];
    const share = this.plane === "side" ? 0.15 : 0.48;
    const reach = [this.canvases[0].clientWidth, this.canvases[0].clientHeight].map(size => share * size / this.scale);
    this.center = this.center.map((at, axis) => Math.min(Math.max(at, point[axis] - reach[axis]), point[axis] + reach[axis]));
  }

  draw() {
    if (byId("world").hidden) return;
    const { maps } = this.app.runs[0], map = maps[lastUpTo(maps, this.app.tick, ([from]) => from)];
    [, this.plane, this.storeys] = map ?? [0, "ground", []];
    this.storey = Math.min(this.storey, Math.max(this.storeys.length - 1, 0));
    this.frame();
    this.follow();
    const label = `${this.storeys.length} ${this.storey}`;
    if (this.labelled !== label) {
      this.labelled = label;
      byId("storeys").replaceChildren(...this.storeys.length < 2 ? [] : this.storeys.map((_, storey) =>
        button(storey ? `Storey ${storey}` : "Ground", "", () => { this.storey = storey; this.draw(); }, storey === this.storey)));
    }
    this.app.runs.forEach((run, index) => this.drawRun(run, index));
  }

  drawRun(run, index) {
    const { context, width, height } = prepare(this.canvases[index]), { tick, actor } = this.app;
    const pixel = point => this.flat(point).map((at, axis) => (at - this.center[axis]) * this.scale + [width, height][axis] / 2);
    context.save();
    context.translate(width / 2, height / 2);
    context.scale(this.scale, this.scale);
    context.translate(-this.center[0], -this.center[1]);
    context.lineJoin = "round";
    for (const group of this.backdrop(index).groups.filter(group => !this.hidden.has(group.layer))) {
      this.paint(context, group, group.path, group.layer === "navigation" ? [0.04, 0.1] : [0.42, 0]);
    }
    const entities = run.entitiesAt(tick);
    for (const entity of entities) {
      const strength = entity.id === actor ? [0.16, 0.95] : [0.015, 0.22];
      run.shapesIn(run.child(entity.node, "shapes"), tick).forEach(shape => this.drawShape(context, shape, strength));
    }
    run.shapesIn(run.find(["shapes"]), tick).forEach(shape => this.drawShape(context, shape, [0.6, 0.8]));
    for (let at = lastUpTo(run.events, tick, ([when]) => when); at >= 0; at--) {
      const age = (tick - run.events[at][0]) / run.rate;
      if (age > LINGER.sounds) break;
      for (const shape of run.events[at][1].shapes) {
        const left = 1 - age / (LINGER[shape.layer] ?? LINGER.other);
        if (left > 0) this.drawShape(context, flatShape(shape), [0.1 * left, left]);
      }
    }
    context.restore();
    const inView = entities.filter(({ position }) =>
      position && pixel(position).every((at, axis) => at > -20 && at < [width, height][axis] + 20));
    const twins = new Map(this.app.runs[1 - index]?.entitiesAt(tick).map(twin => [twin.id, twin.position]));
    for (const entity of inView.filter(({ id, position }) => twins.get(id) && `${twins.get(id)}` !== `${position}`)) {
      context.setLineDash([3, 3]);
      context.strokeStyle = RUN_COLORS[1 - index];
      context.beginPath();
      context.arc(...pixel(twins.get(entity.id)), Math.max(entity.radius * this.scale, 4) + 2, 0, 2 * Math.PI);
      context.stroke();
      context.setLineDash([]);
    }
    // The chosen one's name is placed first.
    inView.sort((one, other) => (other.id === actor) - (one.id === actor));
    this.labels = [];
    const count = inView.filter(({ position }) => this.storeyAt(position[1]) === this.storey).length;
    inView.forEach(entity => this.drawEntity(context, entity, pixel(entity.position), count));
  }

  drawShape(context, shape, strength) {
    if (this.hidden.has(shape.layer)) return;
    if (shape.form === "dots") shape = { ...shape, points: shape.points.filter(at => this.storeyAt(at[1]) === this.storey) };
    if (!this.isOnStorey(shape)) return;
    const path = new Path2D();
    this.trace(path, shape);
    this.paint(context, shape, path, strength);
  }

  trace(path, { form, points, radius, facing, range, degrees }) {
    if (form === "line" || form === "polygon") {
      points.forEach((point, index) => index ? path.lineTo(...this.flat(point)) : path.moveTo(...this.flat(point)));
      if (form === "polygon") path.closePath();
      return;
    }
    for (const [x, y] of points.map(point => this.flat(point))) {
      if (form === "cone") {
        const [across, down] = this.flat(facing), middle = Math.atan2(down, across), half = degrees * Math.PI / 360;
        path.moveTo(x, y);
        path.arc(x, y, Math.abs(range), middle - half, middle + half);
        path.closePath();
      } else {
        const size = Math.max(Math.abs(radius), 1.2 / this.scale);
        path.moveTo(x + size, y);
        path.arc(x, y, size, 0, 2 * Math.PI);
      }
    }
  }

  paint(context, { form, tone }, path, [fill, stroke]) {
    context.fillStyle = context.strokeStyle = COLORS[tone];
    context.lineWidth = (form === "line" ? 1.5 : 1) / this.scale;
    context.globalAlpha = form === "circle" ? fill / 3 : fill;
    if (form !== "line") context.fill(path);
    context.globalAlpha = form === "line" ? Math.max(stroke, fill) : stroke;
    if (form !== "dots" && context.globalAlpha > 0) context.stroke(path);
  }

  drawEntity(context, entity, [x, y], count) {
    const [isChosen, isHere] = [entity.id === this.app.actor, this.storeyAt(entity.position[1]) === this.storey];
    const radius = Math.max(entity.radius * this.scale, count > MOST_LABELS ? 2 : 4);
    context.globalAlpha = isHere ? 1 : 0.35;
    context.fillStyle = context.strokeStyle = COLORS[entity.tone];
    context.lineWidth = 1.5;
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    if (isHere) context.fill();
    if (entity.facing) {
      const [across, down] = this.flat(entity.facing);
      context.moveTo(x, y);
      context.lineTo(x + across * radius * 2, y + down * radius * 2);
    }
    context.stroke();
    if (isChosen) {
      context.strokeStyle = context.fillStyle = "#fff";
      context.beginPath();
      context.arc(x, y, radius + 4, 0, 2 * Math.PI);
      context.stroke();
    }
    const half = context.measureText(entity.name).width / 2;
    const hasRoom = this.labels.every(other => Math.abs(other.x - x) > other.half + half + 2 || Math.abs(other.y - y) > 12);
    if (isChosen || (isHere && hasRoom && (count <= MOST_LABELS || entity.name.startsWith("Player")))) {
      this.labels.push({ x, y, half });
      context.textAlign = "center";
      [context.strokeStyle, context.lineWidth] = ["#14161d", 3];
      context.strokeText(entity.name, x, y - radius - 6);
      context.fillText(entity.name, x, y - radius - 6);
    }
  }
}

const distance = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);
