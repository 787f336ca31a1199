words: [mine, pit, delve, quarry, digging, shaft, lode, deep, forge]
kin: [kobold, goblin, dwar, beetle, worm, centipede, ooze, troll, ogre, bat, elemental, rust, gnome]
titles:
  - The {Widow's|Deep|Glimmer|Black Lung|Last Chance} {Lode|Diggings|Seam|Shaft}
  - The {Folly|Lost Mine|Ruin} of $name
  - The {Silver|Tin|Salt|Copper} Pits of {Knocker Hill|Crow Fell|Coldharbour}
histories:
  - The seam ran out, but $name kept the miners digging, toward a knocking that nobody else could hear.
  - The miners broke into rooms that were already there. $name had the shaft capped with the night shift still below.
  - $name struck it rich here, told no one, and spent twenty years making the place hard to rob.
prizes: ["the {Ember|Moon's Egg|Kingmaker} stone", the deed to the mine, the singing pick of $name]
keepsakes: [a nugget like a thumb, an uncut garnet, a silver shift whistle, a set of assay weights, a split geode]
air:
  - The props creak overhead.
  - Flecks in the rock catch the light.
  - Three knocks come from deep in the wall.
  - Grit gets between the teeth.
  - A warm breath of sulphur comes and goes.
entrances:
  - Tally Room = At the foot of the stair is a board of brass tags, one for each miner below. {Eleven|Nineteen|Thirty} are still on it.
  - Shaft Foot = The stair winds down beside a wrecked lift, with its rope heaped on top of it.
goals:
  - Mother Lode = A vein as wide as a road glitters across the roof. Picks lie where they were dropped.
  - The Breakthrough = Rough rock gives way to polished black walls, which no miner made.
places:
  small:
    - Assay Office = Scales and little crucibles crowd a bench. The last entry in the ledger is underlined three times.
    - Canary Room = Wicker cages hang in rows. In one of them, something is still singing.
    - Pony Stall = A small harness hangs over a manger, with the name {Duchess|Turnip|Bishop} burned into it.
    - Smithy = Blunted picks are heaped by an anvil. Some look bitten.
    - Pay Office = A barred counter faces a rail that has been polished by leaning.
    - Knockers' Shrine = Pie crusts are laid on a ledge, before a little clay man with a hammer.
    - Old Face = The rock is scored by picks. One is stuck fast, far higher than anyone could swing it.
    - Drying Room = Stiff coats hang from chains overhead, like a crowd seen from below.
    - Crystal Pocket = The walls bristle with cloudy crystals, which ring faintly when anyone speaks.
  large:
    - Stamp Mill = Iron hammers hang over a trough, worked by a treadwheel twice your height.
    - Cart Yard = Rails meet at a turntable, among carts that are full of worthless rock.
    - Great Stope = The roof is lost in darkness. Ladders go up toward it, lashed end to end.
    - Bunkhouse = Bunks are stacked four high, with a sweetheart's name carved on nearly every one.
    - Smeltery = A furnace squats at one end. A tongue of slag has crept from it across the floor.
  flooded:
    - Sump = A chain of buckets hangs idle over water the colour of rust.
    - Washing Floor = A broken sluice spills over the floor, and the silt sparkles.
