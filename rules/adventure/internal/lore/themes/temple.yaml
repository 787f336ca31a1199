words: [temple, shrine, chapel, abbey, basilica, monastery, sanctum, fane, priory, cathedral]
kin: [cult, acolyte, priest, gargoyle, skelet, demon, imp, snake, serpent, statue, shadow, zombie, berserk]
titles:
  - The {Temple|Abbey|Fane|Priory} of the {Blind|Hungry|Patient|Seventh|Moth-Eaten} {Saint|Moon|Lamb|Flame}
  - The {Silent|Buried|Forsworn|Candlelit} {Cloister|Chantry|Shrine}
  - The {Penance|Last Vigil|Heresy} of $name
histories:
  - The followers of $name went underground to pray undisturbed. After {nine|forty} years, something answered.
  - This house grew rich on a false relic, until $name brought home a true one.
  - The order swore to keep one hymn going for ever. $name, the last of them, stopped for breath {a month|a year} ago.
prizes: ["the {jawbone|psalter|lantern} of Saint $name", the tongueless bell, the weeping icon]
keepsakes: [a silver censer, a string of amber beads, a gilt candlestick, a small painted icon, an embroidered stole]
air:
  - Old incense clings to the stone.
  - One low note hangs in the air, at the edge of hearing.
  - Wax has run down the walls in ropes.
  - Far off, a small bell rings once.
  - The floor is dimpled by generations of knees.
entrances:
  - Pilgrims' Porch = Rows of sandals wait at the foot of the stair. Their owners never came back for them.
  - Narthex = A dry font stands below the stair, under a painted saint with a finger to her lips.
goals:
  - High Altar = An idol three times your height bends over the altar, with its hands cupped.
  - Inner Sanctum = Veil after veil hangs from the roof. Behind the last, a hundred candles are burning.
places:
  small:
    - Vestry = Robes hang in order of rank. The grandest has {four sleeves|no opening for the head}.
    - Confessional = Two booths share a brass lattice, which has been bent outward from the priest's side.
    - Penitent's Cell = There is a plank, a jug and a knotted cord. One word is written all over the walls, and it is "sorry".
    - Chandlery = Candles hang in pairs by their wicks, above a cold vat of tallow.
    - Bell Pit = A bronze bell lies on its side, stuffed with blankets.
    - Almonry = Wooden bowls are stacked by a hatch, beside a list of the deserving poor. It is short.
    - Abbot's Parlour = A feather bed and a well-used corkscrew sit oddly under a text on poverty.
    - Votive Room = Little wax hands, feet and eyes hang from the roof on threads.
    - Herb Room = Grey bundles hang from the beams, and crumble at a breath.
  large:
    - Nave = The pews have been dragged into a ring, facing outward.
    - Scriptorium = Twenty desks hold twenty copies of one page. The writing grows wilder from each to the next.
    - Refectory = Bowls and spoons line the tables. The reader's book is held open with a knife.
    - Choir = Carved stalls face each other under organ pipes that sigh in the draught.
    - Chapter House = A bench runs around the wall. On the floor is a voting urn, and a spill of black beans.
  flooded:
    - Baptistry = Steps go down into clear water, where a white robe drifts.
    - Flooded Chapel = Hymn books lie open under the water, turning their own pages.
