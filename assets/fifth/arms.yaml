# Weapons and armour. A ready-made character's own are part of its sheet, and not of its pack.
# A row with the id of one of ../items.yaml gives that item its figures when it is worn.
unarmed strike: {weapon: {reach: 5, does: {damage: 1, kind: bludgeoning}}}
martial arts:
  {called: unarmed strike, weapon: {reach: 5, finesse: true, does: {damage: "{martial}", kind: bludgeoning}}}
dagger: {weapon: {reach: 5, range: 20, long: 60, finesse: true, does: {damage: 1d4, kind: piercing}}}
staff:
  weapon: {reach: 5, does: {damage: 1d6, kind: bludgeoning}}
  mastery: topple
spear:
  weapon: {reach: 5, range: 20, long: 60, does: {damage: 1d6, kind: piercing}}
  mastery: sap
mace: {weapon: {reach: 5, does: {damage: 1d6, kind: bludgeoning}}, mastery: sap}
javelin:
  weapon: {range: 30, long: 120, reach: 5, does: {damage: 1d6, kind: piercing}}
  mastery: slow
sling: {weapon: {range: 30, long: 120, does: {damage: 1d4, kind: bludgeoning}}, mastery: slow}
crossbow: {weapon: {range: 80, long: 320, does: {damage: 1d8, kind: piercing}}, mastery: slow}
shortbow:
  weapon: {range: 80, long: 320, does: {damage: 1d6, kind: piercing}}
  mastery: vex
dart: {weapon: {range: 20, long: 60, does: {damage: 1d4, kind: piercing}}, mastery: vex}
shortsword: {weapon: {reach: 5, finesse: true, does: {damage: 1d6, kind: piercing}}, mastery: vex}
rapier: {martial: true, weapon: {reach: 5, finesse: true, does: {damage: 1d8, kind: piercing}}, mastery: vex}
longsword: &longsword {martial: true, weapon: {reach: 5, does: {damage: 1d8, kind: slashing}}, mastery: sap}
runed_sword: *longsword
war_axe: {martial: true, weapon: {reach: 5, does: {damage: 1d10, kind: slashing}}, mastery: topple}
greatsword:
  martial: true
  weapon: {reach: 5, does: {damage: 2d6, kind: slashing}}
  mastery: graze
maul: {martial: true, weapon: {reach: 5, does: {damage: 2d6, kind: bludgeoning}}, mastery: topple}
longbow: &longbow {martial: true, weapon: {range: 150, long: 600, does: {damage: 1d8, kind: piercing}}, mastery: slow}
hunters_bow: *longbow

leather_armour: {armour: 11, weight: 1}
studded leather: {armour: 12, weight: 1}
chain_shirt: {armour: 13, most_dexterity: 2, weight: 2}
scale mail: {armour: 14, most_dexterity: 2, weight: 2}
chain mail: {armour: 16, most_dexterity: 0, weight: 3}
splint: {armour: 17, most_dexterity: 0, weight: 3}
plate_armour: {armour: 18, most_dexterity: 0, weight: 3}
own shield: {shield: 2}
