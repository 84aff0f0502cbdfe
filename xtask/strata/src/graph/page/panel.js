// The side panel. Names and messages only ever become text nodes.

const COLUMNS = [
  ["name", data.noun, "Sort by name"],
  ["fan_in", "in", "Fan-in: how many depend on it directly"],
  ["fan_out", "out", "Fan-out: how many it depends on directly"],
  ["rebuilds", "rebuilds", "How many others are built again when it changes"],
  ["rebuilt_lines", "rebuilt lines", "The lines of those, and its own"],
];

function html(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat().filter(Boolean));
  return element;
}

const link = (text, onclick, title = "") => html("button", { className: "link", onclick, title }, text);
/** What stands between backticks is code. */
const prose = (text) => text.split("`").map((part, at) => (at % 2 ? html("code", {}, part) : part));

function findingList(findings, state, actions) {
  const entry = (finding) => {
    const also = finding.also.map((other) => html("li", {}, other.chain.join(" → "), html("small", {}, `${other.file}:${other.line}`)));
    const onclick = (event) => {
      event.preventDefault();
      actions.showFinding(finding === state.finding ? null : finding);
    };
    return html(
      "details",
      { open: finding === state.finding },
      html("summary", { onclick }, prose(finding.message), html("small", {}, `${finding.rule} at ${finding.file}:${finding.line}`)),
      html("ul", {}, finding.notes.map((note) => html("li", {}, prose(note))), also),
      html("p", {}, "Help: ", prose(finding.help)),
    );
  };
  return findings.length === 0 ? [] : [html("h2", {}, counted(findings.length, "finding")), ...findings.map(entry)];
}

function table(state, actions) {
  const rows = [...nodes.values()].filter((node) => node.folder !== null && (state.query === "" || matches(node, state.query)));
  rows.sort((a, b) => (state.order === "name" ? a.name.localeCompare(b.name) : b[state.order] - a[state.order]));
  const heading = ([key, text, title]) => html("th", {}, link(text + (key === state.order ? " ▾" : ""), () => actions.sort(key), title));
  const row = (node) => html(
    "tr", {},
    html("td", {}, link(node.name, () => actions.goTo(node))),
    COLUMNS.slice(1).map(([key]) => html("td", {}, node[key].toLocaleString("en"))),
  );
  const title = state.query === "" ? "What a change rebuilds" : `${counted(rows.length, data.noun)} found`;
  return [html("h2", {}, title), html("table", {}, html("tr", {}, COLUMNS.map(heading)), rows.map(row))];
}

function details(node, state, actions) {
  const list = (title, own, far) => {
    const item = (edge) => {
      const words = [edge.kind !== "normal" && edge.kind, isMarked(edge) && edge.status, edge.place];
      return html("li", {}, link(far(edge).name, () => actions.goTo(far(edge))), html("small", {}, words.filter(Boolean).join(", ")));
    };
    return own.length === 0 ? [] : [html("h3", {}, title), html("ul", {}, own.toSorted((a, b) => binds(b) - binds(a)).map(item))];
  };
  const isAbout = (finding) => partsOf(finding).flatMap(namesIn).includes(node.name);
  const figures = `Fan-in ${node.fan_in}, fan-out ${node.fan_out}. A change here rebuilds ${counted(node.rebuilds, `other ${data.noun}`)}: ${counted(node.rebuilt_lines, "line")} with its own ${node.lines.toLocaleString("en")}.`;
  return [
    html("h2", {}, node.name),
    html("small", {}, node.folder ?? "Not a member"),
    node.folder !== null && html("p", {}, figures),
    html("p", {}, html("button", { onclick: () => actions.focus(node) }, "Focus"), " ", html("button", { onclick: () => actions.select(null) }, "Close")),
    ...findingList(data.findings.filter(isAbout), state, actions),
    ...list("Uses", node.uses, (edge) => edge.to),
    ...list("Used by", node.users, (edge) => edge.from),
  ];
}

function fillPanel(state, actions) {
  const overview = () => [...findingList(state.query === "" ? data.findings : [], state, actions), ...table(state, actions)];
  const parts = state.selected && state.query === "" ? details(state.selected, state, actions) : overview();
  document.getElementById("panel").replaceChildren(...parts.filter(Boolean));
}
