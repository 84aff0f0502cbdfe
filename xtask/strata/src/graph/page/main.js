// What the reader can do. The focus is in the address, so it can be shared, and Back undoes it.

const byId = (id) => document.getElementById(id);
const state = { selected: null, finding: null, query: "", order: "rebuilt_lines", showsImplied: false, showsDev: false };

function update(change) {
  Object.assign(state, change);
  if (state.query === "") byId("search").value = "";
  paint(state);
  fillPanel(state, actions);
}

const actions = {
  select: (node) => update({ selected: node, finding: null, query: "" }),
  sort: (order) => update({ order }),
  focus(node) {
    location.hash = node ? `focus=${encodeURIComponent(node.name)}` : "";
    show();
  },
  goTo(node) {
    if (!drawn.nodes.has(node)) actions.focus(null);
    actions.select(node);
    fit([node, ...node.uses.filter(binds).map((edge) => edge.to), ...node.users.filter(binds).map((edge) => edge.from)]);
    byId("panel").scrollTop = 0;
  },
  showFinding(finding) {
    if (finding && shownFocus) actions.focus(null);
    update({ finding, selected: null });
  },
};

let shownFocus;
function show() {
  const focus = nodes.get(new URLSearchParams(location.hash.slice(1)).get("focus")) ?? null;
  if (focus === shownFocus) return;
  shownFocus = focus;
  const shown = focus ? surroundings(focus) : new Set(nodes.values());
  draw(shown, actions);
  const binding = [...drawn.edges.keys()].filter(binds);
  const implied = binding.filter((edge) => edge.implied).length;
  byId("counts").textContent = `${counted(shown.size, data.noun)}${focus ? ` around ${focus.name}` : ""}, ${counted(binding.length, "edge")}, ${implied} implied by others`;
  byId("all").hidden = !focus;
  actions.select(focus);
  fit();
}

byId("title").textContent = data.title;
document.title = `${data.title}: ${data.noun} graph`;
byId("search").addEventListener("input", (event) => update({ query: event.target.value.trim() }));
byId("search").addEventListener("keydown", (event) => {
  const found = [...nodes.values()].filter((node) => matches(node, state.query));
  if (event.key === "Enter" && found.length > 0) actions.goTo(found.sort((a, b) => a.name.length - b.name.length)[0]);
});
byId("implied").addEventListener("change", (event) => update({ showsImplied: event.target.checked }));
byId("dev").addEventListener("change", (event) => update({ showsDev: event.target.checked }));
byId("fit").addEventListener("click", () => fit());
byId("all").addEventListener("click", () => actions.focus(null));
svg.addEventListener("click", (event) => event.target === svg && actions.select(null));
addEventListener("keydown", (event) => {
  if (event.key === "Escape") actions.select(null);
  if (event.key === "/" && event.target !== byId("search")) {
    event.preventDefault();
    byId("search").focus();
  }
});
addEventListener("hashchange", show);
addEventListener("resize", () => fit());
show();
