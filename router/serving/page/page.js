// Text from documents and users enters the page only as textContent; the page's policy refuses HTML strings.
import { WORDS } from "./words.js";

const PAGE_SIZE = 60;
const TYPING_PAUSE_MS = 150;
const $ = (id) => document.getElementById(id);

const state = {
  language: localStorage.getItem("language") ?? (navigator.language.startsWith("zh") ? "zh" : "en"),
  title: "",
  tools: new Map(),
  group: null,
  selection: null,
  shown: PAGE_SIZE,
  cases: new Map(JSON.parse(sessionStorage.getItem("cases") ?? "[]")),
};
const words = () => WORDS[state.language];
let selecting = new AbortController();
let typing;

async function ask(path, body, signal) {
  const token = sessionStorage.getItem("token");
  const headers = { "Content-Type": "application/json", ...(token && { "X-Router-Token": token }) };
  const response = await fetch(path, { method: body ? "POST" : "GET", body: JSON.stringify(body), headers, signal });
  const answer = await response.json();
  $("unlock").hidden = response.status !== 401;
  $("error").hidden = true;
  if (!response.ok) throw new Error(response.status === 401 && !token ? "" : answer.error.message);
  return answer;
}

function report(error) {
  if (error.name === "AbortError") return;
  $("error").textContent = error.name === "Error" ? error.message : words().unreachable;
  $("error").hidden = !error.message;
  if (!$("unlock").hidden) $("token").focus();
}

async function loadTools() {
  const { title, tools } = await ask("tools");
  Object.assign(state, { title, tools: new Map(tools.map((tool) => [tool.name, tool])) });
  $("workspace").hidden = false;
  draw();
  $("query").focus();
}

async function select() {
  clearTimeout(typing);
  selecting.abort();
  selecting = new AbortController();
  const query = $("query").value.trim();
  const request = { query, top_n: Number($("top").value), group: state.group || null, explain: true };
  state.selection = query ? await ask("select", request, selecting.signal) : null;
  state.shown = PAGE_SIZE;
  const rebuilt = state.selection?.tools.some(({ name }) => !state.tools.has(name));
  if (rebuilt) await loadTools();
  else drawTools();
}

function element(tag, className, ...children) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  return node;
}

function translate(root) {
  for (const node of root.querySelectorAll("[data-word]")) node.textContent = words()[node.dataset.word];
}

function draw() {
  document.documentElement.lang = state.language === "zh" ? "zh-CN" : "en";
  translate(document);
  $("language").textContent = words().otherLanguage;
  $("query").placeholder = $("query").ariaLabel = words().placeholder;
  $("api").textContent = state.title;
  drawGroups();
  drawTools();
  drawCases();
}

function drawGroups() {
  const sizes = new Map();
  for (const { group } of state.tools.values()) sizes.set(group, (sizes.get(group) ?? 0) + 1);
  const groups = [[null, state.tools.size], ...[...sizes].sort(([a], [b]) => a.localeCompare(b))];
  const buttons = groups.map(([group, size]) => {
    const label = group === null ? words().allTools : group || words().ungrouped;
    const button = element("button", "", element("span", "", label), element("span", "quiet", String(size)));
    button.ariaPressed = group === state.group;
    button.onclick = () => {
      state.group = group;
      for (const other of buttons) other.ariaPressed = other === button;
      select().catch(report);
    };
    return button;
  });
  $("groups").replaceChildren(...buttons);
}

// A group lists its unselected tools too, so that one which the router missed can be marked.
function drawTools() {
  const matches = state.selection?.tools ?? [];
  const selected = new Set(matches.map(({ name }) => name));
  const inView = (tool) => (state.group === null ? !state.selection : tool.group === state.group);
  const others = [...state.tools.values()].filter((tool) => inView(tool) && !selected.has(tool.name));
  $("tools").replaceChildren(
    ...matches.map((match) => card({ ...state.tools.get(match.name), ...match })),
    ...(matches.length && others.length ? [element("li", "divider quiet", words().others)] : []),
    ...others.slice(0, state.shown).map(card),
  );
  $("more").hidden = others.length <= state.shown;
  $("summary").replaceChildren(...(state.selection ? savings() : [element("span", "quiet", words().count(others.length))]));
}

function savings() {
  const { tools, tokens } = state.selection;
  const numbers = [tools.length, state.tools.size, tokens.selected, tokens.all].map((n) => n.toLocaleString("en"));
  const percent = Math.floor(100 * (1 - tokens.selected / (tokens.all || 1)));
  return [element("strong", "", words().saved(percent)), element("span", "quiet", words().cost(...numbers))];
}

function card(tool) {
  const node = $("tool").content.firstElementChild.cloneNode(true);
  const part = (selector) => node.querySelector(selector);
  const [, method = "", path = ""] = tool.operation?.match(/^(\S+) (.*)$/s) ?? [];
  translate(node);
  part(".name").textContent = node.dataset.name = tool.name;
  part(".method").textContent = part(".method").dataset.method = method;
  part(".path").textContent = path;
  part(".writes").hidden = !tool.writes || !tool.operation;
  part(".description").textContent = tool.description.replace(tool.operation ?? "", "");
  part(".score").hidden = tool.score === undefined;
  part(".score").title = words().chance;
  part(".score progress").value = tool.score ?? 0;
  part(".score span").textContent = tool.score?.toFixed(2);
  part(".reasons").append(...(tool.reason?.split("; ") ?? []).map((note) => element("span", "reason", worded(note))));
  part("details").ontoggle = () => showSchema(tool, part("pre")).catch(report);
  part(".mark").hidden = !state.selection;
  part(".mark").onclick = () => toggleMark(state.selection.query, tool.name);
  drawMark(node);
  return node;
}

function worded(note) {
  const rule = words().reasons.find(([pattern]) => pattern.test(note));
  return rule ? note.replace(...rule) : note;
}

async function showSchema(tool, target) {
  tool.definition ??= await ask(`tools/${encodeURIComponent(tool.name)}`);
  target.textContent = JSON.stringify(tool.definition.function, null, 2);
}

function drawMark(node) {
  const isMarked = state.cases.get(state.selection?.query)?.includes(node.dataset.name) ?? false;
  const button = node.querySelector(".mark");
  button.ariaPressed = isMarked;
  button.textContent = isMarked ? words().isMarked : words().mark;
}

function toggleMark(query, name) {
  const names = state.cases.get(query) ?? [];
  setCase(query, names.includes(name) ? names.filter((other) => other !== name) : [...names, name]);
}

function setCase(query, names) {
  if (names.length) state.cases.set(query, names);
  else state.cases.delete(query);
  sessionStorage.setItem("cases", JSON.stringify([...state.cases]));
  $("tools").querySelectorAll(".tool").forEach(drawMark);
  drawCases();
}

function drawCases() {
  const rows = [...state.cases].map(([query, names]) => {
    const remove = Object.assign(element("button", "", "×"), { ariaLabel: words().remove });
    remove.onclick = () => setCase(query, []);
    return element("li", "", element("div", "", element("div", "", query), element("code", "", names.join(", "))), remove);
  });
  $("cases").replaceChildren(...rows);
  $("save-cases").disabled = $("save-examples").disabled = !rows.length;
}

function download(file) {
  const lines = [...state.cases].map(([query, names]) => `${JSON.stringify({ query, expected_tools: names })}\n`);
  const href = URL.createObjectURL(new Blob(lines, { type: "application/jsonl" }));
  Object.assign(document.createElement("a"), { href, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function selectSoon(event) {
  clearTimeout(typing);
  if (!event.isComposing) typing = setTimeout(() => select().catch(report), TYPING_PAUSE_MS);
}

$("query").addEventListener("input", selectSoon);
$("query").addEventListener("compositionend", selectSoon);
$("top").onchange = $("ask").onsubmit = (event) => {
  event.preventDefault();
  select().catch(report);
};
$("unlock").onsubmit = (event) => {
  event.preventDefault();
  sessionStorage.setItem("token", $("token").value.trim().replace(/[^ -~]/g, "?")); // a header takes nothing else
  $("token").value = "";
  loadTools().catch(report);
};
$("language").onclick = () => {
  state.language = state.language === "zh" ? "en" : "zh";
  localStorage.setItem("language", state.language);
  draw();
};
$("more").onclick = () => {
  state.shown += PAGE_SIZE;
  drawTools();
};
$("save-cases").onclick = () => download("cases.jsonl");
$("save-examples").onclick = () => download("examples.jsonl");

draw();
loadTools().catch(report);
