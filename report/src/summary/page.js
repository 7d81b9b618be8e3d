// Builds the page from the report. Only a page of findings is in the document at a time, so that
// a report of any length opens at once.
"use strict";

const PAGE = 200;
const CONTEXT_LINES = 12;

const byId = (id) => document.getElementById(id);
const report = JSON.parse(byId("report").textContent);
const view = { shader: null, shown: PAGE, listed: PAGE };

// Spells out the characters that are invisible, or that reorder their neighbours.
const printable = (text) =>
  text.replace(
    /[\0-\x08\x0a-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g,
    (c) => `\\u{${c.charCodeAt(0).toString(16)}}`,
  );

// The one way into the document: strings among the children become text nodes.
function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  for (const child of children.flat()) {
    if (child) node.append(typeof child === "string" ? printable(child) : child);
  }
  return node;
}

function button(className, children, onclick) {
  return Object.assign(element("button", className, children), { type: "button", onclick });
}

const number = (count) => count.toLocaleString("en");
const plural = (count, noun, ending = "s") => `${number(count)} ${noun}${count === 1 ? "" : ending}`;
const kind = (finding) => (finding.suppressed ? "suppressed" : finding.severity);
const occurrences = (findings) => findings.reduce((sum, f) => sum + f.occurrences, 0);
const worst = (findings) =>
  ["error", "warning", "info", "suppressed"].find((k) => findings.some((f) => kind(f) === k));
const shaderKey = ({ shader }) => (shader ? `${shader.hash} ${shader.stage} ${shader.entry_point}` : "");

function groupBy(items, key) {
  const groups = new Map();
  for (const item of items) {
    const name = key(item);
    if (!groups.has(name)) groups.set(name, []);
    groups.get(name).push(item);
  }
  return groups;
}

function shaderName([{ shader, source }]) {
  return shader ? shader.name || source?.file || `Shader ${shader.hash}` : "Outside shaders";
}

function searchText(finding) {
  const { id, title, notes, labels, shader, source, instruction, objects } = finding;
  finding.searchText ??= [
    id, title, ...notes, ...labels, ...objects.map((object) => object.name),
    shader?.name, shader?.hash, shader?.stage, instruction?.disassembly,
    source && `${source.file}:${source.line}`, source?.line_text, source?.function,
  ].join("\n").toLowerCase();
  return finding.searchText;
}

function matchingFindings() {
  const words = byId("search").value.toLowerCase().split(/\s+/).filter(Boolean);
  const on = {};
  for (const name of ["error", "warning", "suppressed"]) on[name] = byId(name).checked;
  on.info = on.warning;
  return report.findings.filter(
    (f) => on[kind(f)] && words.every((word) => searchText(f).includes(word)),
  );
}

function card(finding) {
  const { source, instruction, backtrace } = finding;
  const counts = [plural(finding.occurrences, "time")];
  if (finding.invocations) counts.push(plural(finding.invocations, "invocation"));
  const calls = (source?.inlined_at ?? []).map((call) => `inlined at ${call.file}:${call.line}`);
  const items = (lines) => lines.map((line) => element("li", "", line));
  return element("article", kind(finding),
    element("p", "", element("span", "tag", `${kind(finding)}: `), element("strong", "", finding.title)),
    element("p", "faint", element("code", "", finding.id), ` · ${counts.join(", ")}`),
    !source?.line_text && instruction &&
      element("p", "", element("code", "", `word ${instruction.word_offset}: ${instruction.disassembly}`)),
    element("ul", "", items([...finding.notes, ...calls])),
    backtrace.length > 0 &&
      element("details", "", element("summary", "", "Recorded by"), element("ol", "", items(backtrace))),
  );
}

function sourceLine(line, text, findings) {
  return element("div", findings ? `line marked ${worst(findings)}` : "line",
    element("span", "number", String(line)),
    element("span", "", text),
    findings && element("span", "tag", `${number(occurrences(findings))}×`),
  );
}

// One file: its text with the findings under their lines, and what is far from them folded.
function sourceFile(findings) {
  const lines = report.sources[findings[0].source_text]?.replace(/\r?\n$/, "").split(/\r?\n/) ?? [];
  const range = (from, to) => lines.slice(from, to).map((text, i) => sourceLine(from + i + 1, text));
  const node = element("div", "", element("h3", "", findings[0].source.file));
  const between = (from, to) => {
    const start = from === 0 ? 0 : from + CONTEXT_LINES;
    const end = to >= lines.length ? lines.length : to - CONTEXT_LINES;
    if (end - start < 5) return node.append(element("div", "", range(from, to)));
    const fold = button("more", `Show lines ${start + 1} to ${end}`, () =>
      fold.replaceWith(element("div", "", range(start, end))));
    node.append(element("div", "", range(from, start), fold, range(end, to)));
  };
  let done = 0;
  for (const [line, here] of [...groupBy(findings, (f) => f.source.line)].sort((a, b) => a[0] - b[0])) {
    between(done, Math.max(line - 1, done));
    const text = lines[line - 1] ?? here[0].source.line_text;
    node.append(element("div", "", sourceLine(line, text, here), here.map(card)));
    done = line;
  }
  between(done, lines.length);
  return node;
}

function shaderSection(findings) {
  const { shader } = findings[0];
  const files = groupBy(findings.filter((f) => f.source), (f) => f.source.file);
  const facts = shader && `${shader.stage} shader ${shader.hash}, entry point ${shader.entry_point}`;
  return element("section", "",
    element("h2", "", shaderName(findings), facts && element("span", "faint", facts)),
    [...files.values()].map(sourceFile),
    findings.filter((f) => !f.source).map(card),
  );
}

// A button that doubles `view[limit]`, if that hides any of `total`.
function moreButton(limit, total, noun) {
  const more = () => { view[limit] *= 2; render(); };
  return total > view[limit] && button("more", `${plural(total - view[limit], `more ${noun}`)}…`, more);
}

function renderShaderList(shaders, matching) {
  const entry = (key, name, findings) => {
    const count = element("span", `tag ${worst(findings) ?? "good"}`, number(findings.length));
    const node = button("", [element("span", "", name), count], () => {
      Object.assign(view, { shader: key, shown: PAGE });
      render();
    });
    node.setAttribute("aria-pressed", view.shader === key);
    return node;
  };
  byId("shaders").replaceChildren(element("div", "",
    entry(null, "All shaders", matching),
    [...shaders].slice(0, view.listed).map(([key, findings]) => entry(key, shaderName(findings), findings)),
    moreButton("listed", shaders.size, "shader"),
  ));
}

function render() {
  const matching = matchingFindings();
  const shaders = groupBy(matching, shaderKey);
  if (!shaders.has(view.shader)) view.shader = null;
  renderShaderList(shaders, matching);

  const chosen = shaders.get(view.shader) ?? [...shaders.values()].flat();
  const nothing = report.findings.length ? "No finding matches the filters." : "There are no findings.";
  byId("matches").textContent = `${number(chosen.length)} of ${plural(report.findings.length, "finding")}`;
  byId("findings").replaceChildren(element("div", "",
    [...groupBy(chosen.slice(0, view.shown), shaderKey).values()].map(shaderSection),
    moreButton("shown", chosen.length, "finding"),
    chosen.length === 0 && element("p", "faint", nothing),
  ));
}

function renderHeader() {
  const kinds = groupBy(report.findings, kind);
  const verdict = ["error", "warning"]
    .filter((name) => kinds.has(name))
    .map((name) => element("span", `tag ${name}`, plural(kinds.get(name).length, name)));
  if (report.failure) verdict.push(element("span", "tag error", report.failure));
  if (verdict.length === 0) verdict.push(element("span", "tag good", "no findings"));
  byId("verdict").append(...verdict);
  byId("command").textContent = printable(report.command.join(" "));

  const { shaders, sites, commands } = report.checked;
  byId("checked").textContent =
    `Checked ${plural(shaders, "shader")}, ${plural(sites, "site")} and ${plural(commands, "command")} ` +
    `in ${plural(report.processes, "process", "es")}, for ${report.checks.join(", ") || "nothing"}.`;

  const caveats = report.left_out.map((what) => `Not checked: ${what}.`);
  const unchecked = report.findings.filter((f) => f.id === "VKSAN-unchecked").length;
  if (unchecked) caveats.push(`Some work was not checked: see ${plural(unchecked, "VKSAN-unchecked warning")}.`);
  if (report.exit_status) caveats.push(`The program ended with status ${report.exit_status}.`);
  byId("caveats").append(...caveats.map((text) => element("li", "", text)));
}

byId("filters").oninput = () => { view.shown = PAGE; render(); };
byId("filters").onsubmit = (event) => event.preventDefault();
renderHeader();
render();
