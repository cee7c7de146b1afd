# The conditions that only spells give. The fields are in engine/rules/fifth/natures.py and
# ../conditions.yaml. Speeds and distances under `grants` are metres.

# Armour and other defences.
armoured: {spell: true, base_armour: 13, about: "Force does the work of mail."}
barkskinned: {spell: true, least_armour: 17, about: "As tough as an oak."}
blurred: {spell: true, disadvantage: attacked, about: "Its outline will not keep still."}
bonded:
  {spell: true, grants: {armour: 1}, adds: {save: 1}, resists: all,
   about: "A friend bears half of its hurts."}
deathless: {spell: true, knacks: relentless, about: "One felling blow will leave it standing."}
guarded: {spell: true, grants: {armour: 2}, about: "Faith turns blows aside."}
haloed: {spell: true, advantage: save, disadvantage: attacked, about: "Too bright to strike at."}
mirrored: {spell: true, knacks: images, about: "A hit may strike one of its doubles instead."}
protected:
  {spell: true, disadvantage: attacked,
   provided: aberration or celestial or elemental or fey or fiend or undead,
   about: "Undead and otherworldly foes flinch from it."}
sacrosanct:
  {spell: true, knacks: sanctuary, spent_by: [attack, cast],
   about: "Attacking it takes a Wisdom save, until it attacks or casts."}
shielded: {spell: true, grants: {armour: 5}, knacks: shielded, about: "Behind a pane of force."}
veiled:
  {spell: true, knacks: invisible, advantage: initiative, spent_by: [attack, cast],
   about: "Invisible until it attacks or casts."}

# Resistances and immunities.
acidproof: {spell: true, resists: acid, about: "Acid beads and runs off."}
flameproof: {spell: true, resists: fire, about: "Flames only lick at it."}
frostproof: {spell: true, resists: cold, about: "Warm to the bone."}
stormproof: {spell: true, resists: lightning, about: "Lightning slides past to the ground."}
thunderproof: {spell: true, resists: thunder, about: "Every boom is muffled."}
poisonproof:
  {spell: true, resists: poison, advantage: save against poisoned, about: "Venom barely takes."}
stoneskinned: {spell: true, resists: [bludgeoning, piercing, slashing], about: "Weapons chip at it."}
vital: {spell: true, resists: necrotic, about: "Brimming with life."}
calm: {spell: true, immune: [charmed, frightened], about: "Nothing sways it."}
heroic: {spell: true, immune: frightened, about: "It knows no fear."}
feasted:
  {spell: true, resists: poison, immune: [frightened, poisoned], about: "Fed like a hero."}
inscrutable: {spell: true, immune: [psychic, charmed], about: "Its mind is a shut door."}
unfettered:
  {spell: true, grants: {free_moving: 1, swim_speed: 9},
   immune: [paralyzed, held, restrained, webbed, grappled, rooted, slowed, hobbled],
   about: "Nothing keeps a hold on it."}

# Better rolls.
guided: {spell: true, adds: {check: 1d4}, about: "A nudge at the right moment."}
favoured:
  {spell: true, strikes: {damage: 1d4, kind: radiant, when: weapon}, about: "Its weapons shine."}
spell_armed:
  {name: magically armed, spell: true, adds: {weapon attack: 1, weapon damage: 1},
   about: "Its weapon hums."}
enlarged:
  {spell: true, advantage: [strength check, strength save], adds: {weapon damage: 1d4},
   about: "Twice as tall, and heavy-handed."}
hopeful:
  {spell: true, advantage: [wisdom save, death save], knacks: best healing,
   about: "All healing does its utmost."}
prescient:
  {spell: true, advantage: [attack, check, save], disadvantage: attacked,
   about: "It sees a moment ahead."}
regenerating: {spell: true, grants: {regenerates: 1}, about: "Its wounds knit as you watch."}
traceless: {spell: true, adds: {stealth: 10}, about: "Shadows lean its way."}
bull_strong: {name: bull-strong, spell: true, advantage: strength check, about: "All sinew."}
cat_footed: {name: cat-footed, spell: true, advantage: dexterity check, about: "All poise."}
fox_witted: {name: fox-witted, spell: true, advantage: intelligence check, about: "All cunning."}
owl_wise: {name: owl-wise, spell: true, advantage: wisdom check, about: "All attention."}
eagle_proud: {name: eagle-proud, spell: true, advantage: charisma check, about: "All presence."}

# Movement and senses.
clinging: {spell: true, grants: {climb_speed: 9}, about: "Walls are as good as floors."}
flying: {spell: true, grants: {flies: 1, speed: 9}, about: "The ground is optional."}
hasted:
  {spell: true, grants: {speed: 9, armour: 2}, advantage: dexterity save, knacks: extra action,
   about: "It makes one more attack in its action."}
misty:
  {spell: true, grants: {flies: 1, incorporeal: 1, speed: -6},
   resists: [bludgeoning, piercing, slashing], immune: prone,
   advantage: [strength save, dexterity save, constitution save],
   knacks: [no action, no bonus action, no spells], about: "A cloud, which can only drift."}
striding: {spell: true, grants: {speed: 3}, about: "Every step goes further."}
clear_eyed: {name: clear-eyed, spell: true, knacks: sees invisible, about: "It sees the invisible."}
owl_eyed: {name: owl-eyed, spell: true, grants: {darkvision: 45}, about: "It sees far in the dark."}
true_sighted:
  {name: true-sighted, spell: true, grants: {darkvision: 36}, knacks: sees invisible,
   about: "Neither darkness nor invisibility hides anything from it."}

# Marks and curses.
quarry:
  {name: hunted, spell: true, marks: {damage: 1d6, kind: force},
   about: "Its hunter's hits go deeper."}
hexed:
  {spell: true, marks: {damage: 1d6, kind: necrotic}, disadvantage: strength check,
   about: "The hits of whoever hexed it fester."}
cursed:
  {spell: true, marks: {damage: 1d8, kind: necrotic}, about: "The hits of whoever cursed it fester."}
strength_cursed:
  {name: cursed with weakness, spell: true, disadvantage: [strength check, strength save],
   about: "Its Strength fails it."}
dexterity_cursed:
  {name: cursed with clumsiness, spell: true, disadvantage: [dexterity check, dexterity save],
   about: "Its Dexterity fails it."}
constitution_cursed:
  {name: cursed with frailty, spell: true, disadvantage: [constitution check, constitution save],
   about: "Its Constitution fails it."}
wisdom_cursed:
  {name: cursed with folly, spell: true, disadvantage: [wisdom check, wisdom save],
   about: "Its Wisdom fails it."}
charisma_cursed:
  {name: cursed with meekness, spell: true, disadvantage: [charisma check, charisma save],
   about: "Its Charisma fails it."}
shining: {spell: true, glows: torch, about: "It carries a light that needs no hand and no fuel."}
twinkling: {spell: true, glows: candle, about: "Faint lights hover about it."}
glimmering: {spell: true, immune: [invisible, veiled], about: "It cannot be invisible."}
outlined:
  {spell: true, advantage: attacked, immune: [invisible, veiled],
   about: "Lit up for all to aim at."}
tracked: {spell: true, immune: [invisible, veiled, hidden], about: "Its mind gives its place away."}

# Worse rolls.
baned: {spell: true, adds: {attack: -1d4, save: -1d4}, about: "Something is against it."}
blistered: {spell: true, disadvantage: [attack, check], about: "Its gear is too hot to bear."}
dancing:
  {spell: true, grants: {rooted: 1}, disadvantage: [attack, dexterity save], advantage: attacked,
   about: "Its feet are not its own."}
enfeebled:
  {spell: true, disadvantage: [strength attack, strength check, strength save],
   adds: {damage: -1d8}, about: "Its limbs are like water."}
hag_ridden:
  {name: hag-ridden, spell: true, disadvantage: [attack, check],
   about: "Its worst fear wounds it whenever it fails to save."}
reduced:
  {spell: true, disadvantage: [strength check, strength save], adds: {weapon damage: -1d4},
   about: "Half as tall, and feeble."}
sluggish:
  {spell: true, grants: {slowed: 1, armour: -2, off_guard: 1}, adds: {dexterity save: -2},
   knacks: [action or bonus, one attack, faltering],
   about: "It has an action or a bonus action, one attack, and no reaction. A spell fails 1 time in 4."}
withered: {spell: true, knacks: no healing, about: "It cannot regain hit points."}

# These do whatever damage their spell's `hurts` gives.
corroding: {spell: true, about: "The acid bites again as its turn ends."}
haunted: {spell: true, about: "A phantom wounds it each turn, until it sees through it."}
seared: {spell: true, about: "It burns each turn, until it saves."}

# Lost turns, and lost freedom.
banished:
  spell: true
  grants: {helpless: 1, rooted: 1}
  knacks: sheltered
  immune: &every_kind
    [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant,
     slashing, thunder]
  about: Somewhere else, for now.
enclosed:
  {spell: true, grants: {slowed: 1, off_guard: 1}, immune: *every_kind,
   knacks: [sheltered, no action, no bonus action], about: "Nothing gets in or out of its bubble."}
befuddled: {spell: true, knacks: no spells, about: "It cannot hold a spell in its head."}
confused:
  {spell: true, grants: {off_guard: 1}, knacks: no bonus action, about: "A d10 rules its turns."}
fleeing: {spell: true, knacks: flees, about: "It spends its turn running away."}
halted: {spell: true, knacks: idle, about: "It obeys, and loses its turn."}
retching: {spell: true, knacks: [no action, no bonus action], about: "It can only stagger about."}
rooted: {spell: true, grants: {rooted: 1}, about: "It cannot leave the spot."}
silenced: {spell: true, knacks: no spells, immune: thunder, about: "It can speak no spell."}
