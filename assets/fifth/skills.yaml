acrobatics: {name: acrobatics, ability: dexterity, about: "Keeping your feet, jumping, and slipping a grip."}
animal handling: {name: animal handling, ability: wisdom, about: "Getting a beast to do as you wish."}
arcana: {name: arcana, ability: intelligence, about: "Knowing about magic."}
athletics: {name: athletics, ability: strength, about: "Forcing doors, climbing, swimming, and breaking a grip."}
deception: {name: deception, ability: charisma, about: "Being believed when you should not be."}
history: {name: history, ability: intelligence, about: "Knowing what happened here."}
insight: {name: insight, ability: wisdom, about: "Telling what someone means to do."}
intimidation: {name: intimidation, ability: charisma, about: "Getting your way by threats."}
investigation: {name: investigation, ability: intelligence, about: "Finding traps and secret doors."}
medicine: {name: medicine, ability: wisdom, about: "Making the dying stable."}
nature: {name: nature, ability: intelligence, about: "Knowing plants, beasts and weather."}
perception: {name: perception, ability: wisdom, about: "Listening at doors, and noticing what is hidden."}
performance: {name: performance, ability: charisma, about: "Holding an audience."}
persuasion: {name: persuasion, ability: charisma, about: "Parleys, and calls to yield."}
religion: {name: religion, ability: intelligence, about: "Knowing gods and their rites."}
sleight of hand: {name: sleight of hand, ability: dexterity, about: "Picking locks and disarming traps."}
stealth: {name: stealth, ability: dexterity, about: "Hiding, and creeping past creatures."}
survival: {name: survival, ability: wisdom, about: "Keeping to your course, and finding food and water."}
