# What a trap's design is made of. A design has one kind, and at most one part of any other group.
#
# level, cost  what the part adds; cost is in gold. With `per`, they are for each so many metres of
#              depth, points of average damage or of power, or part of that
# takes        what may follow its name, and the value if nothing does
# find, disarm a kind's difficulties, or what a modifier adds to them
# attack       the bonus with which it rolls against `defence`
# reach        metres from its cells at which it can strike
# then         a further attack on whoever it has hit, so many `times`. A `coating` needs a wound
# notice       a trigger's bonus against 10 + stealth; it sees `sees` metres, and `darkvision` unlit
# about        for /rules. {attack}, {find} and the like are filled in from the row
pit:
  {name: pit trap, also: [pit], group: kind, level: 1, cost: 100, per: 6, takes: {metres: 6},
   find: 20, disarm: 20, attack: 10, defence: reflex, about: "The floor gives way, and the fall does the rest."}
spiked_pit:
  {name: spiked pit trap, also: [spiked pit], group: kind, extends: pit, level: 1, cost: 50,
   then: {times: 1d4, save: {defence: armour, attack: 10}, effects: {damage: 1d6+2, kind: piercing}},
   about: "A pit with worse at the bottom."}
ranged:
  {name: ranged trap, also: [ranged, ranged weapon], group: kind, level: 1, cost: 100, per: 7,
   takes: {dice: 2d6, harm: piercing}, find: 20, disarm: 20, attack: 10, defence: armour, reach: 18,
   about: "Darts, bolts or a falling block."}
melee:
  {name: melee trap, also: [melee, melee weapon], group: kind, level: 1, cost: 100, per: 7,
   takes: {dice: 2d6, harm: slashing}, find: 20, disarm: 20, attack: 10, defence: armour, reach: 1.5,
   about: "A blade, a spear or a pair of jaws."}
poison:
  {name: poison trap, also: [poison], group: kind, find: 20, disarm: 20, attack: 10, defence: fortitude,
   about: "A needle, a smear or a gas. The poison that is named sets its level, cost and reach."}
device:
  {name: magic device trap, also: [magic device, device], group: kind, magic: true, level: 1, cost: 200,
   per: 7, takes: {dice: 2d6, harm: fire}, find: 25, disarm: 25, attack: 10, defence: reflex, reach: 18,
   about: "An enchanted thing that spits fire, frost or lightning."}
spell:
  {name: spell trap, also: [spell, magic spell], group: kind, magic: true, level: 1, cost: 100, per: 2,
   takes: {spell: force dart}, find: 25, disarm: 25, attack: 10,
   about: "A harmful spell, left waiting. It has the spell's own reach, and its area about the victim."}

# Alone, a poison makes a poison trap. One that is not inhaled can also coat spikes or a weapon.
adder_venom:
  {name: adder venom, group: poison, delivery: injected, level: 1, cost: 50, reach: 6,
   then: {coating: true, save: {defence: fortitude, attack: 10}, effects: {condition: envenomed, lasts: 2 rounds}},
   about: "Injected. It burns, and is soon spent."}
widows_milk:
  {name: widow's milk, group: poison, delivery: injected, level: 3, cost: 300, reach: 6,
   then: {coating: true, save: {defence: fortitude, attack: 10},
          effects: [{damage: 2d6, kind: poison}, {condition: poisoned, lasts: 30 minutes}]},
   about: "Injected. A drop is plenty."}
nettle_oil:
  {name: nettle oil, group: poison, delivery: contact, level: 1, cost: 50,
   then: {coating: true, save: {defence: fortitude, attack: 10}, effects: {condition: poisoned, lasts: 20 minutes}},
   about: "It works by contact, and brings on a fever."}
stillwort:
  {name: stillwort, group: poison, delivery: contact, level: 2, cost: 150,
   then: {coating: true, save: {defence: fortitude, attack: 10}, effects: {condition: held, lasts: 1d4 rounds}},
   about: "It works by contact, and locks every joint."}
poppy_smoke:
  {name: poppy smoke, group: poison, delivery: inhaled, level: 1, cost: 100, reach: 3,
   then: {save: {defence: fortitude, attack: 10}, effects: {condition: asleep, lasts: 1d4 minutes}},
   about: "Inhaled. It smells sweet."}
lime_dust:
  {name: lime dust, group: poison, delivery: inhaled, level: 2, cost: 150, reach: 3,
   then: {save: {defence: fortitude, attack: 10},
          effects: [{damage: 1d6, kind: poison}, {condition: blinded, lasts: 1 minute}]},
   about: "Inhaled. It scalds the throat and eyes."}

easy_to_find: {name: easy to find, group: find, level: -1, cost: -50, find: -5, about: "{find:+} to the difficulty of finding it."}
hard_to_find: {name: hard to find, group: find, level: 1, cost: 100, find: 5, about: "{find:+} to the difficulty of finding it."}
very_hard_to_find:
  {name: very hard to find, group: find, level: 2, cost: 200, find: 10, about: "{find:+} to the difficulty of finding it."}
easy_to_disarm:
  {name: easy to disarm, also: [easy to disable], group: disarm, level: -1, cost: -50, disarm: -5,
   about: "{disarm:+} to the difficulty of disarming it."}
hard_to_disarm:
  {name: hard to disarm, also: [hard to disable], group: disarm, level: 1, cost: 100, disarm: 5,
   about: "{disarm:+} to the difficulty of disarming it."}
very_hard_to_disarm:
  {name: very hard to disarm, also: [very hard to disable], group: disarm, level: 2, cost: 200, disarm: 10,
   about: "{disarm:+} to the difficulty of disarming it."}
# For these two the cost is for each point, and the level for each whole `per` points.
attack_penalty:
  {name: attack penalty, group: aim, level: -1, cost: -50, per: 5, attack: -1, takes: {points: 5},
   about: "The trap misses more often."}
attack_bonus:
  {name: attack bonus, group: aim, level: 1, cost: 100, per: 5, attack: 1, takes: {points: 5},
   about: "The trap hits more often."}
never_miss:
  {name: never miss, also: [never misses], group: aim, level: 5, cost: 1000,
   about: "The trap makes no roll to hit: there is nowhere to dodge to."}
liquid:
  {name: liquid, group: liquid, level: 5, cost: 100,
   then: {times: 1d4+1, save: {defence: fortitude, attack: 10},
          effects: [{fatigue: 1}, {condition: chilled, lasts: 10 minutes}]},
   about: "Whoever the trap hits goes under, and may drown: enough fatigue kills."}
multiple_targets:
  {name: multiple targets, group: spread, level: 1, cost: 100, takes: {metres: 3},
   about: "The trap strikes everyone on its cells, and everyone that near its victim."}
onset_delay:
  {name: onset delay, also: [delay], group: delay, level: 2, cost: 100, takes: {seconds: 6},
   about: "There is a click, and the trap strikes later, at whoever is there by then."}
portable:
  {name: portable, group: portable, times: 3,
   about: "Setting it takes a whole round. If the trap can be reset, it can be packed up and used again."}

location:
  {name: location trigger, also: [location], group: trigger, trigger: enter,
   about: "Weight on its cells sets the trap off. Whatever flies passes over."}
proximity:
  {name: proximity trigger, also: [proximity], group: trigger, trigger: near, cost: 100,
   takes: {metres: 1.5, size: puny, only: ""},
   about: "Whatever moves that near sets the trap off, even in the dark. It can wait for a least size, and a
     magic trap for one ancestry or kind of creature."}
sound:
  {name: sound trigger, also: [sound], group: trigger, trigger: sound, level: 1, cost: 100, notice: 15,
   about: "Once a round it listens, at {notice:+} against 10 + stealth, for footsteps, doors and fighting.
     A noise from beyond the trap's reach makes it strike at nothing."}
basic_visual:
  {name: basic visual trigger, also: [basic visual, basic sight], group: trigger, trigger: sight, level: 1,
   cost: 200, notice: 15, sees: 3,
   about: "Once a round it looks for movement in the light within {sees:g} m, at {notice:+} against 10 + stealth."}
visual:
  {name: visual trigger, also: [visual, regular visual, sight], group: trigger, trigger: sight, level: 1,
   cost: 300, notice: 20, sees: 60,
   about: "Once a round it looks for movement in the light, as far as the trap can strike, at {notice:+}
     against 10 + stealth."}
advanced_visual:
  {name: advanced visual trigger, also: [advanced visual, advanced sight], group: trigger, trigger: sight,
   level: 2, cost: 500, notice: 25, sees: 60, darkvision: 18,
   about: "Once a round it looks for movement as far as the trap can strike, at {notice:+} against
     10 + stealth. It sees {darkvision:g} m in the dark."}
touch:
  {name: touch trigger, also: [touch], group: trigger, trigger: open,
   about: "A hand on its door, chest or other feature sets the trap off. Walking past does not."}
timed:
  {name: timed trigger, also: [timed, every], group: trigger, trigger: timed, cost: 100, takes: {seconds: 18},
   about: "The trap strikes again and again, whether or not anyone is there. It needs an automatic reset."}

no_reset: {name: no reset, group: reset, reset: none, cost: -50, about: "The trap goes off only once."}
repair_reset:
  {name: repair reset, also: [repair], group: reset, reset: repair, cost: -20,
   about: "Someone trained in thievery can mend the trap, for a fifth of its cost. It then catches monsters."}
manual_reset:
  {name: manual reset, also: [manual], group: reset, reset: manual,
   about: "Anyone can wind the trap up again, in a minute. It then catches monsters."}
automatic_reset:
  {name: automatic reset, also: [automatic], group: reset, reset: automatic, cost: 50, takes: {seconds: 0},
   about: "The trap is ready again at once, or after the time given."}

lock:
  {name: lock bypass, also: [lock], group: bypass, cost: 10, disarm: 30, takes: {at: ""},
   about: "A keyhole, seen as soon as the trap is. Picking it, against {disarm}, turns the trap off."}
hidden_switch:
  {name: hidden switch bypass, also: [hidden switch], group: bypass, cost: 20, find: 25, takes: {at: ""},
   about: "Once the trap is known, a search against {find} finds a switch that turns it off."}
hidden_lock:
  {name: hidden lock bypass, also: [hidden lock], group: bypass, cost: 30, find: 25, disarm: 30, takes: {at: ""},
   about: "Once the trap is known, a search against {find} finds a keyhole. Picking it, against {disarm},
     turns the trap off."}
