// Steps through a match. Without this script the page shows every stroke.
const steps = [...document.querySelectorAll(".step")].sort((a, b) => a.dataset.step - b.dataset.step);
// A GM's own match.html may have neither of these.
const running = document.getElementById("running");
const slider = document.getElementById("slider");
const boards = running ? JSON.parse(running.dataset.boards) : [];
const caption = running?.querySelector("caption");
const unit = caption?.textContent;
const figure = document.getElementById("chances");
const chart = figure?.querySelector("polyline");
const charted = chart?.points.length === steps.length + 1;
let shown = steps.length;

// The score after each stroke comes with the page; a step may add the points within a game.
function showScore() {
  const points = steps[shown - 1]?.dataset.points?.split(" ") ?? [];
  const board = boards[shown];
  if (caption) caption.textContent = points.length ? `${unit}, then points` : unit;
  running.querySelectorAll("tr").forEach((row, side) => {
    row.querySelectorAll("td").forEach((cell) => cell.remove());
    board[side].forEach((figure) => (row.insertCell().textContent = figure));
    if (points.length) Object.assign(row.insertCell(), { textContent: points[side], className: "points" });
  });
}

function showChance() {
  const cursor = figure.querySelector(".cursor");
  cursor.setAttribute("transform", `translate(${chart.points[shown].x})`);
  cursor.setAttribute("visibility", shown < steps.length ? "visible" : "hidden");
  figure.querySelector("b").textContent = `${figure.dataset.chances.split(" ")[shown]}%`;
}

function show(count, follow) {
  shown = Math.max(0, Math.min(steps.length, count));
  steps.forEach((step, index) => {
    step.hidden = index >= shown;
    step.classList.toggle("latest", follow && index === shown - 1);
  });
  const midway = shown < steps.length;
  document.querySelectorAll(".ending").forEach((ending) => (ending.hidden = midway));
  document.querySelectorAll(".rally, .point").forEach((part) => {
    part.hidden = midway && !part.querySelector(".step:not([hidden])");
  });
  document.getElementById("place").textContent = `Stroke ${shown} of ${steps.length}`;
  if (slider) slider.value = shown;
  if (running && !running.hidden) showScore();
  if (charted) showChance();
  if (follow && shown) steps[shown - 1].scrollIntoView({ block: "nearest" });
}

const moves = { first: () => 0, back: () => shown - 1, next: () => shown + 1, last: () => steps.length };
for (const [id, target] of Object.entries(moves)) {
  document.getElementById(id).addEventListener("click", () => show(target(), true));
}
document.addEventListener("keydown", (event) => {
  const move = { ArrowLeft: moves.back, ArrowRight: moves.next }[event.key];
  if (move && !event.altKey && !event.metaKey && event.target !== slider) show(move(), true);
});
if (slider) {
  Object.assign(slider, { max: steps.length, hidden: false });
  slider.addEventListener("input", () => show(Number(slider.value), true));
}
if (charted) {
  chart.ownerSVGElement.addEventListener("click", (event) => {
    const { left, width } = chart.getBoundingClientRect();
    show(Math.round(((event.clientX - left) / width) * steps.length), true);
  });
  for (const remark of document.querySelectorAll("[data-stroke]")) {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: "Show" });
    button.addEventListener("click", () => show(Number(remark.dataset.stroke), true));
    remark.prepend(button);
  }
}
// A game whose steps are not its strokes has no running score.
if (running) running.hidden = boards.length !== steps.length + 1;
document.getElementById("controls").hidden = steps.length === 0;
show(shown, false);
