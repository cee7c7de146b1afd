# What gems and jewels turn out to be. Each is as likely as the next; `price` is in gold.
agate: {name: banded agate, kind: gems, price: 10}
jet: {name: lump of jet, kind: gems, price: 15}
moonstone: {name: moonstone, kind: gems, price: 25}
garnet: {name: garnet, kind: gems, price: 40}
pearl: {name: grey pearl, kind: gems, price: 60}
emerald: {name: flawed emerald, kind: gems, price: 150}
comb: {name: ivory comb, kind: jewels, price: 40}
brooch: {name: silver brooch, kind: jewels, price: 70}
cup: {name: gilt cup, kind: jewels, price: 120}
torc: {name: gold torc, kind: jewels, price: 220}
