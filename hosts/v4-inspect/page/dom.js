
// Making elements. Whatever comes from a game goes in as text, never as markup.

const COLORS = {
  plain: "#aab2c8", muted: "#687089", friend: "#7cd4ff", foe: "#ff9a8a",
  good: "#7ce09a", warning: "#ffd166", danger: "#ff6478",
};
const RUN_COLORS = ["#7cc4ff", "#ffb070"];
const RUN_LETTERS = ["A", "B"];

const byId = id => document.getElementById(id);

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(child => child !== null && child !== undefined && child !== false));
  return made;
}

const span = (className, ...children) => element("span", { className }, ...children);
const note = text => element("p", { className: "note" }, text);

function button(text, title, onclick, isPressed) {
  return element("button", { title, onclick, ariaPressed: isPressed === undefined ? null : String(isPressed) }, text);
}

/** Sizes a canvas to its box, clears it, and returns its context and its size in CSS pixels. */
function prepare(canvas) {
  const [width, height, ratio] = [canvas.clientWidth, canvas.clientHeight, devicePixelRatio];
  [canvas.width, canvas.height] = [width * ratio, height * ratio];
  const context = canvas.getContext("2d");
  context.scale(ratio, ratio);
  context.font = "11px system-ui, sans-serif";
  return { context, width, height };
}

function clock(tick, rate) {
  const hundredths = Math.round(tick * 100 / rate);
  return `${Math.floor(hundredths / 6000)}:${(hundredths % 6000 / 100).toFixed(2).padStart(5, "0")}`;
}
