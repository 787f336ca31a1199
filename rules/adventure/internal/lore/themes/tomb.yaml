words: [tomb, crypt, barrow, mausoleum, catacomb, grave, sepulchre, necropolis]
kin: [skelet, zombie, ghoul, wight, wraith, mumm, ghost, spectre, shadow, vampire, lich, rat, spider]
titles:
  - The {Barrow|Tomb|Crypt|Long Sleep} of $name
  - The {Weeping|Unquiet|Ninefold|Salted|Ashen} {Barrow|Crypt|Sepulchre|Catacombs}
  - The Tomb of the {Beggar|Winter|Child|Oathless} {King|Queen}
histories:
  - When $name died, the whole household was walled up to go on serving. Some of them still do.
  - $name built this tomb in great fear of {an heir|a creditor|a promise}, and moved in a year before dying.
  - The plague dead were laid here on top of an older grave, that of $name, who has not liked the company.
prizes: ["the {iron|amber|bone} crown of $name", the death mask of $name, the last will of $name]
keepsakes: [a jet mourning ring, a silver tear bottle, an alabaster jar, a lock of hair in a gold case, an ivory comb]
air:
  - The air is dry, and tastes of cloves.
  - Dust rises at each step, and is slow to settle.
  - Somewhere, stone grates on stone and stops.
  - A cold draught moves along the floor.
  - Dead petals crackle underfoot.
entrances:
  - Mourners' Porch = The stair ends among withered wreaths. Letters over the arch ask you to tread softly, for $name is a light sleeper.
  - Robbers' Breach = A great slab lies in two pieces at the foot of the stair. The crowbars are still under it.
goals:
  - Burial Chamber = A tomb of {black|white|green} stone stands on three steps. Its lid has been laid neatly to one side.
  - Ship Grave = A whole ship rests here on trestles, with its oars out and its sail hanging in strings.
places:
  small:
    - Embalming Room = A stone table has a gutter around its edge. Hooks and long spoons are laid out by size.
    - Ossuary = Skulls are stacked to the roof, each with a trade painted on its brow.
    - Urn Niches = Hundreds of clay urns sit in pigeonholes. A few have burst from within.
    - Hounds' Grave = Six stone hounds lie nose to tail. A seventh plinth is bare.
    - Shroud Store = Bolts of linen fill the shelves. One has been unrolled, and cut to about your length.
    - Vigil Room = Two chairs face a bier. Their cushions are still dented.
    - Mason's Corner = Blank headstones lean against the wall, beside a mallet worn to a stump.
    - Offering Room = Loaves, fowls and figs are heaped on a table, all of painted clay.
    - Children's Vault = The coffins here are small, and a wooden toy sits on each.
  large:
    - Hall of Ancestors = Effigies lie in rows with folded hands. The oldest have worn as smooth as soap.
    - Funeral Feast = A long table is laid for forty. A bundle of bones sits tied to each chair.
    - Chariot Hall = A gilded chariot sags on its axle, behind the skeletons of two horses.
    - Hall of Deeds = The victories of $name march around the walls in paint. The last panel has been scraped bare.
    - Servants' Rest = Plain coffins stand upright along the walls, as though waiting to be called.
  flooded:
    - Drowned Vault = Coffins have floated off their shelves, and lie jammed together in the water.
    - Ferry Pool = A little black boat is moored in a pool. A bowl for the fare is nailed to its prow.
