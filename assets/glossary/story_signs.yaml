waiting: {name: waiting, printed: [⏳], also: [hourglass], about: Who has still to act or answer., see: [deadlines], obvious: true}
round:
  name: round
  obvious: true
  printed: [round 1]
  about: The players act in any order, then companions, and then the monsters.
  see: [fights]
turn_order: {name: turn order, printed: [▶, ›], about: "In a list of names, ▶ marks whose turn it is. Before a sentence, it means that play goes on."}
paused: {name: paused, printed: [⏸️], about: The host has stopped the deadlines. You can still play.}
resting: {name: game at rest, printed: [💤], about: "Nobody acted before the deadline. Nothing is lost, and any move wakes the game."}
ping: {name: ping, printed: [🔔, ⏰], about: "🔔 means that you are wanted, and ⏰ that time is short or has run out.", see: [deadlines]}
quest: {name: quest, printed: [📜, ☐], also: [objective], about: "📜 is a quest, or the GM's own telling. ☐ is a step that is still to do."}
goal: {name: goal, printed: [🏆, "goal:"], about: "What wins the adventure. Once it is reached, **Finish** ends the game."}
verdict: {name: yes and no, printed: [✅, ❌, ✗], about: "✅ is done, won or allowed. ❌ is the GM's no, and ✗ a die that failed."}
spell: {name: spell cast, printed: [✨], about: "A spell or a class ability is used. It also marks **Best move**.", see: [spells], obvious: true}
arrow: {name: aimed at, printed: [→], about: "Points from a spell to its target, or from a roll to its result."}
sighted: {name: sighted, printed: [👁️, 👀, 🌙], about: "Creatures have come into view. In a line about the GM, 👁️ says who can see the secrets.", obvious: true}
found: {name: found, printed: [🔎], about: "Something that was hidden or unknown has come to light.", see: [searching]}
beaten: {name: white flag, printed: [🏳️], about: Monsters have run or surrendered., see: [morale]}
retreat: {name: the retreat, printed: [🏃], about: The whole party is running from the fight., see: [Flee]}
hazard: {name: a hazard strikes, printed: [💥, 🌊], about: "A cave-in, a falling tree, a flood or the like; or the damage of an area.", see: [hazards]}
weather: {name: weather signs, printed: [🌧️, 🌨️, 🌫️, 💨], about: "The weather has changed: rain, snow, fog, or wind and the rest.", see: [weather]}
temperature: {name: temperature, printed: [°C, °], about: How warm the air is. Great cold or heat does harm over time., see: [cold, heat]}
compass: {name: compass, printed: [🧭], about: "The party has lost its way, or is setting out on a new adventure.", see: [lost]}
deeper: {name: a deeper level, printed: [🕳️], about: A level has been added below this dungeon.}
post:
  name: editing a post
  buttons: [Say, Edit post, Delete post, Back to my words, Read on]
  also: [edit, delete, markdown]
  about: "**Say…** takes Markdown and paragraphs. To change a post of yours, hold it or right-click it, and choose Apps, then Edit or delete."
inline_roll:
  name: inline roll
  about: "Two square brackets each side of some dice roll them inside a post, and small print under it shows how they fell. Without that small print, it was only typed."
speech: {name: speech, printed: [💬, 🤫], also: [whisper], about: "💬 is said aloud. 🤫 is a whisper, whose words are not shown to the table."}
parley: {name: a parley opens, printed: [🗣️], about: "Who speaks for the creatures. Their manner hints at what will work.", see: [reaction and parley]}
acting: {name: play-acting, printed: [🎭], about: "Something harmless that a player did with `/do`. It takes no time and changes nothing.", see: [stunts]}
narrator: {name: narrator, printed: [🤖], about: "These words came from, or went to, a language model. It rolls nothing and changes nothing, and what it says may not be so."}
bad_sign: {name: a bad sign, printed: [‼️], about: Something just ahead could kill one of you in a single blow.}
big_attack:
  name: red cells
  printed: [🟥, 🛑]
  about: A big attack will fall on the red cells on the foe's next turn. 🛑 means that it has been spoilt.
  see: [big attacks]
question: {name: question for the GM, printed: [❔], also: [ruling], about: A player has asked the GM something. You can play on meanwhile.}
gm_signs:
  name: the GM's signs
  printed: [📍, 🕰️, 🖼️, 📝]
  about: 📍 someone has been moved, 🕰️ time has passed, 🖼️ a handout is shown, and 📝 is a private note.
files: {name: moved or deleted game, printed: [📦, 🗑️], about: "📦 This game was brought here from a file. 🗑️ A game has been deleted."}
hint: {name: hint, printed: [💡], also: [tip], about: A tip for new players., obvious: true}
seed: {name: seed, printed: [seed 1], about: The number that the host chose to set the dice and any random dungeon., obvious: true}
