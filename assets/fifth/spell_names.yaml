# Spells that other books and older sheets name differently. A name that only has somebody's before it,
# as “acid arrow” often does, needs no row.
bigby's hand: {now: arcane hand}
mordenkainen's sword: {now: arcane sword}
nystul's magic aura: {now: arcanist's magic aura}
branding smite: {now: shining smite}
feeblemind: {now: befuddlement}
