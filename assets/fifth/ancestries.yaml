# Species. `speed` and `grants` are in metres, and `features` are in features.yaml.
human:
  {name: human, size: standard, speed: 9, kg: 75, skills: [insight], features: [tough],
   about: "No sight in the dark, but 2 more hit points a level."}
elf:
  {name: elf, size: standard, speed: 9, kg: 55, grants: {darkvision: 18}, skills: [perception],
   features: [fey ancestry], about: "Keen-eyed, hard to charm, and proof against magical sleep."}
dwarf:
  {name: dwarf, size: standard, speed: 9, kg: 70, grants: {darkvision: 36},
   features: [dwarven resilience], about: "Sees far in the dark, and shrugs off poison."}
halfling:
  {name: halfling, size: small, speed: 9, kg: 20, features: [brave, luck], about: "Small, brave, and rolls a 1 again."}
gnome:
  {name: gnome, size: small, speed: 9, kg: 20, grants: {darkvision: 18}, features: [gnomish cunning],
   about: "Small, and hard to get the better of."}
orc:
  {name: orc, size: standard, speed: 9, kg: 95, grants: {darkvision: 36},
   features: [adrenaline rush, relentless endurance], about: "Fast when it matters, and slow to fall."}
dragonborn:
  {name: dragonborn, size: standard, speed: 9, kg: 110, grants: {darkvision: 18},
   features: [breath weapon], about: "Breathes fire, and resists it."}
tiefling:
  {name: tiefling, size: standard, speed: 9, kg: 70, grants: {darkvision: 18},
   features: [infernal legacy], about: "Resists fire, and throws it."}
