# What a sheet seldom says of a weapon, by a word in its name: how far it goes, in feet, and whether it
# has finesse. Any other weapon is taken to reach 5 feet. The longest name that fits is used.
blowgun: {range: 25, long: 100}
bow: {range: 80, long: 320}
crossbow: {range: 80, long: 320}
dagger: {reach: 5, range: 20, long: 60, finesse: true}
dart: {range: 20, long: 60, finesse: true}
glaive: {reach: 10}
halberd: {reach: 10}
hand crossbow: {range: 30, long: 120}
handaxe: {reach: 5, range: 20, long: 60}
heavy crossbow: {range: 100, long: 400}
javelin: {reach: 5, range: 30, long: 120}
lance: {reach: 10}
light hammer: {reach: 5, range: 20, long: 60}
longbow: {range: 150, long: 600}
musket: {range: 40, long: 120}
pike: {reach: 10}
pistol: {range: 30, long: 90}
rapier: {reach: 5, finesse: true}
scimitar: {reach: 5, finesse: true}
shortbow: {range: 80, long: 320}
shortsword: {reach: 5, finesse: true}
sling: {range: 30, long: 120}
spear: {reach: 5, range: 20, long: 60}
trident: {reach: 5, range: 20, long: 60}
whip: {reach: 10, finesse: true}
