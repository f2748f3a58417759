// Wimbledon on the order slip: a plan for one point. `ballOf` and `judge` follow plays.py.
{
  const FACES = { J: 1, Q: 2, K: 3 }, FACE_NAMES = ["a Jack", "a Queen", "a King"];
  const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
  const FACTS = {
    multiply: "m", pairServes: "p", highCardTies: "h", inverseAces: "i",
    serving: "s", ghost: "g", tactics: "t", wholeTiebreak: "b", youAlone: "y", partnerAlone: "o",
  };
  const ENDINGS = { min: "Play my lowest return", pass: "Give the point up", "": "Ask me" };
  const MAX_STEPS = 12;
  let plans = 0;

  // A ball is [total, top card, ...face cards], and balls compare place by place.
  function ballOf(ranks, spot, serve) {
    const values = ranks.map(rank => rank === "A" ? (spot.inverseAces && !serve ? 1 : 11) : Number(rank) || 10);
    const total = values.reduce((one, other) => spot.multiply ? one * other : one + other);
    const faces = ranks.map(rank => FACES[rank]).filter(Boolean).sort().reverse();
    return [total, spot.highCardTies ? Math.max(...values) : 0, ...faces];
  }

  function beats(ball, other) {
    const place = ball.findIndex((part, place) => part !== other[place]);
    return place >= 0 && ball[place] > (other[place] ?? 0);
  }

  // `now` is for the stroke that is due; the others answer balls still to come, which can only be higher.
  function judge({ mine, theirs, ghost }, spot, now) {
    const ranks = [...mine, ...theirs], serve = now && spot.serving;
    if (ranks.length + ghost > 2) return { refused: "A play is one card or a pair." };
    if (now && spot.youAlone && (theirs.length || ghost)) return { refused: "You alone may make this stroke." };
    if (now && spot.partnerAlone && (mine.length || ghost)) return { refused: "Your partner alone may make this stroke." };
    if (ghost && serve) return { refused: "The ghost never helps with a serve." };
    if (ghost) {
      const draws = RANKS.flatMap(first => ranks.length ? [[...ranks, first]] : RANKS.map(second => [first, second]).concat([[first]]));
      return spot.ball && !draws.some(cards => beats(ballOf(cards, spot), spot.ball))
        ? { loses: "no card of the ghost's can beat the ball" }
        : { good: "The ghost's cards are luck: too weak, and the point is lost." };
    }
    if (ranks.length === 1 && FACES[ranks[0]]) return { refused: "A face card is only ever half of a pair." };
    if (serve && ranks.length === 2 && !(spot.pairServes && !(mine.length && theirs.length))) {
      return { refused: `A serve is one card${spot.pairServes ? ", or a pair from one hand" : ""}.` };
    }
    const ball = ballOf(ranks, spot, serve), [total] = ball;
    if (spot.ball && !beats(ball, spot.ball)) {
      return { refused: `It is worth ${total}, and ${now ? "does not beat the ball" : "every later ball will be higher"}.` };
    }
    return { ball, good: now ? `Sends a ball of ${total}.` : `Sends a ball of ${total}, if a lower one comes.` };
  }

  function spelt({ mine, theirs, ghost }, serve) {
    const words = [serve && "serve", slip.spelt(mine), theirs.length && `partner ${slip.spelt(theirs)}`, ghost && "ghost"];
    return words.filter(Boolean).join(" ");
  }

  function toBeat({ serving, ball }) {
    if (!ball) return serving ? "Your serve: choose it first." : "You receive next.";
    return `The ball is ${ball[0]}${ball[2] ? ` with ${FACE_NAMES[ball[2] - 1]}` : ""}, and you must beat it.`;
  }

  function handingOver({ tactics, wholeTiebreak }) {
    const until = wholeTiebreak ? "to the end of the tiebreak, without asking again" : "until you are next due to be asked";
    return `${tactics ? "Your tactics play on" : "The umpire sheds your low cards for you"}, ${until}.`;
  }

  function readSpot(position) {
    const [facts, hand, partnerHand, ball] = position.split("_");
    const spot = Object.fromEntries(Object.entries(FACTS).map(([fact, letter]) => [fact, facts.includes(letter)]));
    return { ...spot, hand, partnerHand, ball: ball ? ball.split(".").map(slip.number) : null };
  }

  function endingChooser() {
    const name = `ending-${plans++}`;
    const options = Object.entries(ENDINGS).map(([value, label]) =>
      slip.element("label", {}, slip.element("input", { type: "radio", name, value }), label));
    options[0].firstChild.checked = true;
    return slip.element("fieldset", {}, slip.element("legend", {}, "When nothing in the plan beats the ball"), ...options);
  }

  function planner(spot) {
    const wholePoint = () => [handOver, giveUp], byHand = () => [...mine, ...theirs, ghost];
    const mine = slip.cards(spot.hand, () => [flip, ...wholePoint()]);
    const theirs = slip.cards(spot.partnerHand, () => [flip, ...wholePoint()]);
    const ghost = slip.toggle("Ghost", () => [flip, ...wholePoint()]);
    const flip = slip.toggle("Flip", () => [...byHand(), ...wholePoint()]);
    const handOver = slip.toggle(spot.tactics ? "Let my tactics play" : "Play for me", () => [...byHand(), flip, giveUp]);
    const giveUp = slip.toggle("Give up", () => [...byHand(), flip, handOver]);
    const add = slip.button("Add to the plan", () => change([...steps, chosen()]));
    const verdict = slip.verdict(), list = slip.element("ol", { "aria-label": "Your plan" }), ending = endingChooser();
    const row = (label, ...buttons) => slip.element("div", { class: "row", role: "group", "aria-label": label }, ...buttons);
    const element = slip.element("fieldset", {},
      slip.element("legend", {}, toBeat(spot)),
      slip.element("p", { class: "dim" }, "Each stroke of this point is the first play in your plan that beats the ball."),
      row("Your cards", ...mine, flip, ...(spot.ghost ? [ghost] : [])),
      ...(theirs.length ? [slip.element("p", { class: "dim" }, "Your partner's cards:"), row("Your partner's cards", ...theirs)] : []),
      verdict.element, list, row("The plan", add, handOver, ...(spot.serving || spot.ball ? [giveUp] : [])), ending);
    let steps = [];

    // The play that the tapped cards make, with its verdict; null if none is tapped.
    function chosen() {
      const now = !steps.length && Boolean(spot.serving || spot.ball), cards = [...mine, ...theirs].filter(slip.isOn);
      if (slip.isOn(flip)) return { text: "flip", good: "Serves the top card of the pack.", spends: [], now };
      if (!cards.length && !slip.isOn(ghost)) return null;
      const ranks = hand => hand.filter(slip.isOn).map(card => card.value);
      const play = { mine: ranks(mine), theirs: ranks(theirs), ghost: slip.isOn(ghost) };
      const latest = steps[0]?.now && steps[0].ball || spot.ball;
      return { ...judge(play, { ...spot, ball: latest }, now), text: spelt(play, now && spot.serving), spends: now ? cards : [], now };
    }

    function change(changed) {
      steps = changed;
      slip.turn([...byHand(), flip, ...wholePoint()], false);
      for (const card of [...mine, ...theirs]) card.disabled = steps.some(step => step.spends.includes(card));
      list.replaceChildren(...steps.map(step => {
        // The later plays were chosen without the cards of the stroke that is due, so they go with it.
        const rest = step.now ? [] : steps.filter(other => other !== step);
        const remove = slip.button(step.now ? "Start again" : "Remove", () => change(rest), step.now ? {} : { "aria-label": `Remove ${step.text}` });
        return slip.element("li", {}, `${step.text}${step.ball ? ` (ball ${step.ball[0]})` : ""}`, remove);
      }));
      ([...mine, ...theirs].find(card => !card.disabled) ?? handOver).focus({ preventScroll: true });
    }

    function order() {
      const play = chosen(), usable = Boolean(play && !play.refused), plan = usable ? [...steps, play] : steps;
      const whole = wholePoint().find(slip.isOn);
      flip.hidden = !spot.serving || steps.length > 0;
      add.disabled = !usable || steps.length >= MAX_STEPS;
      list.hidden = Boolean(whole);
      ending.hidden = Boolean(whole) || !plan.length;
      if (whole === giveUp) verdict.tell("This loses the point: you give it up.", "loses");
      else if (whole) verdict.tell(handingOver(spot), "good");
      else if (play?.refused) verdict.tell(`Not a play. ${play.refused}`, "loses");
      else if (play?.loses) verdict.tell(`This loses the point: ${play.loses}.`, "loses");
      else if (play) verdict.tell(play.good, "good");
      else verdict.tell(steps.length ? "Choose another play for later, or leave the plan at that." : "No cards chosen yet.");
      if (whole) return whole === giveUp ? "pass" : spot.tactics ? "go" : "tactics shed";
      const text = [...plan.map(step => step.text), plan.length && ending.querySelector(":checked").value].filter(Boolean).join(" / ");
      return text.startsWith("A") ? `play ${text}` : text;
    }
    return { element, order };
  }

  slip.games.set("wimbledon", position => [planner(readSpot(position))]);
}
