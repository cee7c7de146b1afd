# What fifth edition changes in the glossary. The fields are those of ../own_rules.yaml, and `added`
# has entries of its own.
shelves: []
omitted:
  [power, natural roll, grazed, flanking, higher ground, hard to see, second rank, ganging up, size, glare,
   the fire turns to steam, at home in water, reflex, fortitude, will, defences, stamina, overloaded, strained,
   burdened, physical and mental checks, damaged, withering damage, sonic damage, bleeding damage, a prone target,
   crushing damage]
reworded:
  untrained: Whoever would try is not proficient in sleight of hand. A bad failure springs the trap.
  fading: Damage at 0 hit points is a failed death save, or two from a critical hit. The third is death.
  XP: Experience, from monsters, treasure, traps and the goal. A level is gained in town.
  health: Hit points, left out of the most. At 0 you fall, and make death saves.
  critical hit: A 20 on the die, which always hits and rolls its damage dice twice.
  action: You have one in a turn, with a move, a bonus action and a reaction. A door takes none.
  dash: Your action, to move your speed again. A move dashes for you when it must.
  on guard: They ended their turn with its action unspent, and so Dodge. Attacks on them have disadvantage.
  cover: Half cover adds 2 to armour class and Dexterity saves, and three-quarters cover adds 5.
  unseen: An attack on what you cannot see has disadvantage. One from where you cannot be seen has advantage.
  a foe beside you: A ranged attack has disadvantage while an able foe is next to you.
  helpless: Incapacitated. Most such conditions give advantage to attacks on it.
  shooting in wind: A strong wind gives missiles disadvantage.
  in water: In deep water a weapon has disadvantage, unless it is a piercing one in the hand.
  darkness: Without a lamp or darkvision you see nothing, and attack with disadvantage.
  dim light: You can see, and attack as usual. It lies at the edge of a torch's reach.
  blinding light: So bright that it dazzles.
  armour: Armour class, which an attack roll must reach.
  to hit: What is added to the d20 for an attack. The total must reach the target's armour class.
  unburdened: You can carry 15 pounds for each point of Strength, and nothing less slows you.
  Strength: For melee weapons, athletics, and what you can carry.
  Dexterity: For ranged and finesse weapons, armour class, initiative, stealth and locks.
  Constitution: For hit points, concentration, and saves against poison.
  Intelligence: For a wizard's spells, and investigation.
  Wisdom: For perception, and the spells of clerics, druids and rangers.
  Charisma: For talking creatures round, and the spells of bards, paladins, sorcerers and warlocks.
  level: Each brings hit points and features. A ready-made character goes to level 5.
  resistance: It halves damage of that kind. Vulnerability doubles it, and immunity stops it.
  slashing damage: From edges and claws.
  piercing damage: From points, arrows and fangs.
  fire damage: From flame and heat.
  Tend: Medicine against 10 makes a dying friend stable. Any healing brings them round.
  Done: Ends your turn. If you have not used your action, you Dodge.
  Rest: A short rest of an hour. Hit dice are spent for you, and some features come back.
  Sleep: A long rest of 8 hours, which brings back everything. Monsters may wander by.
  Force a door: Everyone tries athletics once. It is loud.
  Kick: Everyone tries athletics once, to break it. It is very loud.
  Disarm a trap: Your best at sleight of hand tries, for XP. A bad failure springs it.
  Tactics: Grapple, shove, trip, help, dodge, disengage, dash and hide; and doors.
  Cast: Your spells and class features, each at its best target or at any that you choose.
added:
  bludgeoning damage:
    {printed: [bludgeoning, crushing], also: [crushing damage], about: "From clubs and falls. A trap may call it crushing."}
  necrotic damage:
    {printed: [necrotic, withering], also: [withering damage], about: "From dark magic. A trap may call it withering."}
  psychic damage: {printed: [psychic], about: "From a blow to the mind."}
  thunder damage: {printed: [thunder, sonic], also: [sonic damage], about: "From a blast of sound."}
  spell slots:
    {printed: ["✦0", level 0 slot], also: [slot, slots, upcasting],
     about: "What a spell spends. The number after ✦ is how many you have left. A higher slot often does more."}
  advantage:
    {printed: [advantage, disadvantage], also: [disadvantage],
     about: "Two d20s are rolled, and the higher counts, or with disadvantage the lower. Having both cancels out."}
  bonus action:
    about: One small extra thing in a turn. While you have a use for it, your turn waits for **Done**.
  reaction:
    {printed: [reaction, "↩"], about: "One in a round, and it is taken for you. **Orders…** says which."}
  legendary action: {about: "A great monster acts after each character's turn, up to three times a round."}
  legendary resistance: {about: "A few times a day, a great monster passes a save that it has failed."}
  saving throw:
    {printed: [save, saves], also: [save, DC],
     about: "The target rolls a d20 against the attacker's number, to escape all or half of the harm."}
  death save:
    about: A d20 each round at 0 hit points, where 10 passes. Three passes make you stable, and three failures kill.
  resisted:
    {printed: [resisted, vulnerable], about: "That kind of damage was halved, or for the vulnerable, doubled."}
  a ruling:
    {printed: ["⚖"], also: [ruling], about: "I cannot resolve this. It spends its cost, and goes to the GM."}
