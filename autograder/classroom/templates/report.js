const table = document.querySelector("#students table");
const body = table.tBodies[0];
const rows = [...body.rows];
const search = document.getElementById("search");
const everyone = document.getElementById("everyone");
const dialog = document.querySelector("dialog");
const alphabet = new Intl.Collator(undefined, { numeric: true });
const texts = rows.map(({ cells: [who, id] }) =>
  searchable(who.dataset.key, who.querySelector("div")?.textContent ?? "", id.textContent),
);
let chosen = null; // the students behind one count, and its title

function sortBy(heading) {
  const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
  const compare = heading.matches(".number") ? (a, b) => a - b : alphabet.compare;
  const keyed = rows.map((row) => {
    const cell = row.cells[heading.cellIndex];
    return { row, key: cell.dataset.key ?? cell.textContent.trim() };
  });
  // Empty cells go last in both directions: a missing score is not a low one.
  keyed.sort((a, b) => (a.key && b.key ? direction * compare(a.key, b.key) : !a.key - !b.key));
  body.replaceChildren(); // much quicker than moving rows one at a time
  for (const { row } of keyed) body.append(row);
}

function filter() {
  const wanted = search.value.trim();
  const matches = matcher(wanted);
  for (const row of rows) {
    const found = matches(texts[row.dataset.index]);
    row.hidden = !found || (chosen !== null && !chosen.indexes.has(row.dataset.index));
  }
  everyone.hidden = !chosen && !wanted;
  const count = `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
  const caption = chosen ? `${count}: ${chosen.title}` : count;
  document.getElementById("shown").textContent = everyone.hidden ? "" : caption;
}

function choose(choice) {
  chosen = choice;
  search.value = "";
  filter();
  document.getElementById("students").scrollIntoView();
  search.focus({ preventScroll: true });
}

function openFeedback(button) {
  const feedback = button.parentElement.querySelector("template");
  const text = dialog.querySelector("pre");
  dialog.querySelector("h2").textContent = button.getAttribute("aria-label");
  text.textContent = feedback.content.textContent;
  dialog.showModal();
  text.scrollTop = 0;
}

search.addEventListener("input", filter);
document.addEventListener("click", ({ target }) => {
  const { who, title } = target.dataset;
  if (target.matches(".sort")) sortBy(target.closest("th"));
  else if (target.matches(".open")) openFeedback(target);
  else if (who) choose({ indexes: new Set(who.split(" ")), title });
  else if (target === everyone) choose(null);
  else if (target === dialog) dialog.close(); // its backdrop
});
