# speed    kilometres an hour, for so many `hours` a day
# price    gold for each traveller, hired in a town for as long as it is wanted
# stamina  of a mount; a `boat` keeps to rivers and open water, and is moored where it is left
foot: {name: on foot, about: "At the speed of the slowest."}
ponies: {name: ponies, speed: 7, stamina: 40, price: 3, about: "Patient, and hard to tire."}
horses: {name: horses, speed: 10, stamina: 30, price: 8, about: "Quick on a road."}
rowing_boat: {name: a rowing boat, speed: 4, hours: 10, price: 1, boat: true, about: "Best downstream."}
sailing_boat: {name: a sailing boat, speed: 6, hours: 24, price: 6, boat: true, about: "Its crew sails through the night."}
