# `copper` is the worth of one, in copper. A hundred of any weigh a kilogram.
platinum: {name: platinum, copper: 1000}
gold: {name: gold, copper: 100}
silver: {name: silver, copper: 10}
copper: {name: copper, copper: 1}
