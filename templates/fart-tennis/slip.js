// Fart Tennis on the order slip. `judge` follows the one in rules.py.
{
  const ACE_PENALTY = 3, CAPTIONS = { J: "Oops", Q: "Beans", K: "Volley", A: "Ace" };

  // A strength of 0 is a serve to come. Returns the ball that is sent, why the set is lost, or why it is no play.
  function judge(ranks, { strength, penalty }, acesStack) {
    const count = rank => ranks.filter(one => one === rank).length;
    const power = ranks.reduce((sum, rank) => sum + (Number(rank) || 0), 0), needed = strength + penalty + 1;
    const volleys = Boolean(strength && count("K") && !penalty);
    const idleKing = count("K") > Number(volleys) && (volleys ? "one is enough" : penalty ? "an Ace forbids a Volley" : "a serve is no Volley");
    const extras = { idleKing, aced: ACE_PENALTY * (acesStack ? count("A") : Math.min(count("A"), 1)), draws: 1 + 2 * count("Q") };
    if (!strength && !power) return { refused: "A serve needs a power card, from 2 to 10." };
    if (count("J")) return { loses: "a Jack follows through" };
    if (volleys) return { sends: strength, volley: true, wasted: power, ...extras };
    if (power < needed) return { loses: `power ${power}, where ${needed} is needed${idleKing ? `, and ${idleKing}` : ""}` };
    return { sends: power - penalty, ...extras };
  }

  function described({ sends, volley, wasted, idleKing, aced, draws }) {
    const notes = [
      aced && `Aced: they need ${sends + aced + 1}. They cannot Volley.`, wasted && "The power is wasted.",
      idleKing && `A King is wasted: ${idleKing}.`, draws > 1 && `You draw ${draws}.`,
    ];
    return [`${volley ? "Volleys" : "Sends"} a ball of ${sends}.`, ...notes].filter(Boolean).join(" ");
  }

  function toBeat({ strength, penalty }) {
    if (!strength) return "Your serve: any power will do.";
    const needed = `you need ${strength + penalty + 1} or more`;
    return penalty ? `The ball is ${strength} and Aced: ${needed}, and cannot Volley.` : `The ball is ${strength}: ${needed}, or a Volley.`;
  }

  // A set with an order on file is on the slip only if that order loses it, or has no play that returns the ball.
  function onFile(plan, loses) {
    const plays = slip.checked(plan, /^[2-9TJQKAminpas-]{1,200}$/).split("-");
    const spelt = plays.map(play => /^[a-z]/.test(play) ? play : [...play].join(" ").replaceAll("T", "10")).join(" / ");
    const fate = loses ? "which loses the set. It stands unless you send another" : "which does not return this ball";
    return slip.element("p", { class: "warning" }, `On file: ${spelt}, ${fate}.`);
  }

  function stroke(position, acesStack) {
    const [set, hand, strength, penalty, theirs, plan, loses] = position.split(".");
    const ball = { strength: slip.number(strength), penalty: slip.number(penalty) };
    const cards = slip.cards(hand, () => [giveUp], CAPTIONS), giveUp = slip.toggle("Give up", () => cards);
    const verdict = slip.verdict(), sure = slip.element("input", { type: "checkbox" });
    const meant = slip.element("label", {}, sure, "I mean it: do not hold the turn for me.");
    const element = slip.element("fieldset", {},
      slip.element("legend", {}, `Set ${slip.number(set)}`),
      slip.element("p", {}, `${toBeat(ball)} They hold ${slip.number(theirs)}.`),
      ...(plan ? [onFile(plan, loses === "1")] : []),
      slip.element("div", { class: "row" }, ...cards, giveUp), verdict.element, meant);

    function order() {
      const ranks = cards.filter(slip.isOn).map(card => card.value);
      const result = slip.isOn(giveUp) ? { loses: "you give it up" } : ranks.length ? judge(ranks, ball, acesStack) : {};
      meant.hidden = !result.loses;
      sure.checked &&= Boolean(result.loses);
      if (result.sends) verdict.tell(described(result), "good");
      else if (result.loses) verdict.tell(`This loses the set: ${result.loses}.`, "loses");
      else if (result.refused) verdict.tell(`Not a play. ${result.refused}`, "loses");
      else verdict.tell("No cards chosen yet.");
      return result.sends || result.loses ? `${slip.spelt(ranks) || "pass"}${sure.checked ? "!" : ""}` : "";
    }
    return { element, set: slip.number(set), order };
  }

  slip.games.set("fart-tennis", position => {
    const [acesStack, ...sets] = position.split("_");
    return sets.map(set => stroke(set, acesStack === "1"));
  });
}
