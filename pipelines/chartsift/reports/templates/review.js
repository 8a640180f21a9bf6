// Text from the sample reaches the document only as text nodes.
const getElement = (id) => document.getElementById(id);
const sample = JSON.parse(getElement("sample").textContent);
const noteLists = new Map(sample.note_lists);
const correctionInput = getElement("correction");

// `firstNoteIndex` is used for patients, and `correction` for findings.
const createAnswer = () => ({ verdict: "", correction: "", firstNoteIndex: null });
let answers = JSON.parse(localStorage.getItem(sample.storage_key)) ?? sample.items.map(createAnswer);
let itemIndex = Math.max(0, answers.findIndex((answer) => !answer.verdict));
let noteIndex = -1;
let showsWholeNotes = false;
let hasUnsavedAnswers = false;

const getNotes = (index) => noteLists.get(sample.items[index].note_list);
const isFinding = () => sample.items[itemIndex].editable_columns !== null;

function createElement(tagName, className, ...children) {
  const element = document.createElement(tagName);
  element.className = className;
  element.append(...children);
  return element;
}

function renderNote(note, index, mentions) {
  const heading = createElement("div", "text", createElement("b", "", note.note_date), ` ${note.note_type ?? ""} `);
  heading.append(createElement("span", "note", `note ${note.note_id}${mentions.length ? "" : " · nothing extracted"}`));
  const section = createElement("section", mentions.length ? "" : "empty", heading);
  for (const mention of mentions) {
    const evidence = createElement("div", "text", mention.evidence ?? "(no text)");
    evidence.lang = note.language;
    section.append(createElement("blockquote", "", evidence, createElement("div", "note text", mention.values)));
  }
  if (note.text !== null) {
    const text = createElement("div", "text", note.text);
    text.lang = note.language;
    const details = createElement("details", "", createElement("summary", "note", "Whole note"), text);
    details.open = showsWholeNotes;
    section.append(details);
  }
  section.addEventListener("click", () => {
    noteIndex = index;
    renderAnswer();
  });
  return section;
}

function renderAnswer() {
  const answer = answers[itemIndex];
  const answeredCount = answers.filter(({ verdict }) => verdict).length;
  getElement("progress").textContent =
    `${answeredCount} of ${answers.length} answered${hasUnsavedAnswers ? ", not saved" : ""}`;
  for (const key of ["y", "n"]) {
    document.querySelector(`[data-key=${key}]`).setAttribute("aria-pressed", answer.verdict === key);
  }
  correctionInput.value = answer.correction;
  [...getElement("timeline").children].forEach((section, index) => {
    section.setAttribute("aria-current", index === noteIndex);
    section.classList.toggle("first-note", index === answer.firstNoteIndex);
  });
}

function showItem(index) {
  itemIndex = Math.min(Math.max(index, 0), sample.items.length - 1);
  noteIndex = -1;
  const item = sample.items[itemIndex];
  const notes = getNotes(itemIndex);
  const mentionsByNote = Map.groupBy(item.mentions, (mention) => mention.note_id);
  getElement("position").textContent = `${itemIndex + 1} of ${sample.items.length} · patient ${item.patient_id}`;
  getElement("question").textContent = item.question;
  getElement("notice").hidden = isFinding() || notes.every((note) => note.text !== null);
  getElement("patient-keys").hidden = isFinding();
  getElement("finding-keys").hidden = correctionInput.hidden = !isFinding();
  correctionInput.placeholder = `column: value, for ${item.editable_columns?.join(", ")}`;
  getElement("timeline").replaceChildren(
    ...notes.map((note, position) => renderNote(note, position, mentionsByNote.get(note.note_id) ?? [])),
  );
  renderAnswer();
  scrollTo(0, 0);
}

function updateAnswer(values) {
  Object.assign(answers[itemIndex], values);
  hasUnsavedAnswers = true;
  localStorage.setItem(sample.storage_key, JSON.stringify(answers));
  renderAnswer();
}

function setVerdict(verdict) {
  updateAnswer({
    verdict,
    correction: verdict === "n" ? answers[itemIndex].correction : "",
    firstNoteIndex: verdict === "y" ? answers[itemIndex].firstNoteIndex : null,
  });
  showItem(itemIndex + 1);
}

function selectNote(step) {
  noteIndex = Math.min(Math.max(noteIndex + step, 0), getNotes(itemIndex).length - 1);
  renderAnswer();
  getElement("timeline").children[noteIndex].scrollIntoView({ block: "nearest" });
}

function toggleFirstNote() {
  if (!isFinding() && noteIndex >= 0) {
    updateAnswer({ verdict: "y", firstNoteIndex: answers[itemIndex].firstNoteIndex === noteIndex ? null : noteIndex });
  }
}

function toggleWholeNotes() {
  showsWholeNotes = !showsWholeNotes;
  document.querySelectorAll("details").forEach((details) => (details.open = showsWholeNotes));
}

function formatCorrection({ correction, firstNoteIndex }, index) {
  if (firstNoteIndex !== null) return `note_id: ${getNotes(index)[firstNoteIndex].note_id}`;
  // A leading apostrophe keeps a spreadsheet from running the text as a formula.
  return correction.trim().replace(/^[=+\-@]/, "'$&");
}

function saveVerdicts() {
  const rows = answers.map((answer, index) => [
    ...sample.items[index].cells,
    formatCorrection(answer, index),
    answer.verdict,
  ]);
  const lines = [sample.header, ...rows].map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`) + "\r\n");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(["\ufeff", ...lines], { type: "text/csv" }));
  link.download = sample.file_name;
  link.click();
  hasUnsavedAnswers = false;
  renderAnswer();
}

const commands = new Map([
  ["y", () => setVerdict("y")],
  ["n", () => setVerdict("n")],
  ["u", () => setVerdict("")],
  ["arrowleft", () => showItem(itemIndex - 1)],
  ["arrowright", () => showItem(itemIndex + 1)],
  ["j", () => selectNote(1)],
  ["k", () => selectNote(-1)],
  ["m", toggleFirstNote],
  ["t", toggleWholeNotes],
  ["c", () => correctionInput.focus()],
  ["s", saveVerdicts],
]);

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target === correctionInput) {
    if (event.key === "Enter" || event.key === "Escape") correctionInput.blur();
    if (event.key === "Enter" && answers[itemIndex].correction) setVerdict("n");
    return;
  }
  // A Cyrillic or Korean layout gives no Latin letter, so the physical key is used.
  const key = (/^[ -~]+$/.test(event.key) && event.key !== "Process" ? event.key : event.code.slice(3)).toLowerCase();
  if (!commands.has(key)) return;
  event.preventDefault();
  // A held key must not answer items that the reviewer has not seen.
  if (!(event.repeat && "ynus".includes(key))) commands.get(key)();
});
for (const button of document.querySelectorAll("button")) {
  button.addEventListener("click", commands.get(button.dataset.key));
}
correctionInput.addEventListener("input", () => updateAnswer({ verdict: "n", correction: correctionInput.value }));
// Another tab has this page open, and changed an answer.
addEventListener("storage", (event) => {
  if (event.key === sample.storage_key && event.newValue) {
    answers = JSON.parse(event.newValue);
    renderAnswer();
  }
});
addEventListener("beforeunload", (event) => {
  if (hasUnsavedAnswers) event.preventDefault();
});
showItem(itemIndex);
