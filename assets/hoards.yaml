# Generated treasure, by type letter and then by band of level. Each part is [per cent chance, dice].
# A to J are lairs, from rich to poor; K to O are oddities; P to V are what one creature carries.
A: {gold: [70, 4d6*40], silver: [60, 2d6*50], gems: [50, 2d4], jewels: [50, 1d4], magic: [45, 1d3]}
B: {gold: [50, 2d6*20], copper: [60, 3d6*40], gems: [25, 1d4], jewels: [25, 1d2], magic: [15, "1"]}
C: {silver: [60, 2d6*30], copper: [60, 3d6*30], gems: [25, 1d3], magic: [12, "1"]}
D: {gold: [75, 3d6*25], silver: [30, 2d6*30], gems: [30, 1d6], jewels: [30, 1d2], magic: [25, 1d2]}
E: {gold: [50, 2d6*15], silver: [50, 3d6*30], gems: [15, 1d4], magic: [35, 1d3]}
F: {gold: [70, 3d6*40], platinum: [40, 2d6*5], gems: [30, 2d4], magic: [40, 1d3]}
G: {gold: [80, 4d6*60], platinum: [60, 3d6*8], gems: [40, 3d4], magic: [45, 1d4]}
H: {gold: [100, 6d6*80], platinum: [50, 4d6*10], gems: [70, 4d4], jewels: [70, 2d4], magic: [60, 1d4+1]}
I: {platinum: [50, 2d6*10], gems: [60, 2d4], jewels: [60, 1d3], magic: [20, "1"]}
J: {copper: [70, 2d6*30], silver: [40, 2d6*10]}
K: {silver: [60, 3d6*20], gold: [25, 2d6*4]}
L: {gems: [70, 1d4]}
M: {gold: [70, 4d6*50], gems: [60, 3d6], jewels: [50, 1d6]}
N: {magic: [60, 1d4]}
O: {magic: [60, "1"]}
P: {copper: [100, 4d6]}
Q: {silver: [100, 2d8]}
R: {silver: [100, 4d8]}
S: {gold: [100, 1d8]}
T: {platinum: [100, 1d4]}
U: {silver: [40, 3d10], gold: [20, 2d10], gems: [8, "1"], magic: [3, "1"]}
V: {gold: [50, 4d10], gems: [15, 1d2], jewels: [10, "1"], magic: [8, "1"]}
level 1: {silver: [100, 2d6*10], gold: [70, 2d6*8], gems: [25, 1d2], jewels: [10, "1"], magic: [20, "1"]}
level 2: {silver: [100, 2d6*15], gold: [90, 2d6*20], gems: [35, 1d3], jewels: [20, "1"], magic: [30, "1"]}
level 4: {gold: [100, 2d6*40], platinum: [30, 2d6], gems: [50, 1d4], jewels: [30, 1d2], magic: [40, 1d2]}
