words: [palace, manor, court, hall, mansion, villa, house, garden]
kin: [elf, fey, sprite, pixie, dryad, harpy, spider, were, wolf, hag, ghost, doppel, goblin, satyr, boar]
titles:
  - The {Sunken|Midnight|Thorn|Hollow} {Palace|Court|Manor|Pavilion}
  - The {Long Masque|Winter House|Wedding Night} of $name
  - The Court {under the Hill|of Moths|of the Uninvited}
histories:
  - $name wished that the party would never end, in the hearing of the wrong guest. The house sank that night.
  - This house was built below ground for a {bride|bridegroom} who could not bear the sun. $name learned why too late.
  - $name lost this house at cards to a lord from under the hill, who has let it go to seed.
prizes: ["the {swan|fox|moon} mask of $name", the unworn wedding ring, the rose that does not fade]
keepsakes: [a fan of peacock feathers, one pearl earring, a silver music box, a crystal scent bottle, a gold thimble]
air:
  - A dance tune is playing, always a few rooms away.
  - There is a smell of roses, a little past their best.
  - Ivy has crept in along the cornice.
  - Someone laughs, and is hushed.
  - Faded confetti lies in the cracks of the floor.
entrances:
  - Grand Foyer = The stair sweeps down to a silver tray, which is heaped with yellowed calling cards.
  - Cloakroom = Furs and walking sticks crowd the foot of the stair. A ticket has been laid out for each of you.
goals:
  - Ballroom = Chandeliers blaze over a floor like dark ice. The dancers' shoes are still on it, in pairs.
  - Thorn Throne = A briar has grown through two tall chairs, and lifted one of them to the roof.
places:
  small:
    - Powder Room = Wigs stand before a clouded glass. A wren has nested in the tallest.
    - Music Room = A harp stands among gilt chairs, strung with {cobweb|long red hair}.
    - Nursery = A rocking horse is just coming to rest.
    - Card Room = Four hands lie face down. The stakes are written on slips, such as "my voice" and "next spring".
    - Sewing Room = A wedding dress stands on a form. Its train goes twice around the room.
    - Aviary = Gilt cages hold birds of enamel and wire, with their keys run down.
    - Butler's Pantry = A row of bells is labelled with the names of rooms. One is quivering.
    - Guest Room = The bed is turned down, and toadstools grow along the pillow.
    - Confectionery = A sugar castle fills the table. Mice have laid siege to it.
  large:
    - Banquet Hall = A cake of seven tiers leans over the table, under a veil of cobweb.
    - Orangery = White trees stand in tubs. They have never seen the sun, and are heavy with grey fruit.
    - Trophy Hall = Antlered heads line the walls. Some of them are wearing earrings.
    - Hall of Masks = Masks hang by the hundred, each above a guest's name.
    - Topiary Walk = Dead hedges are clipped into hounds, all running after one hare.
  flooded:
    - Lily Court = Black lilies cover a pool, and a swan-shaped boat lies sunk among them.
    - Shell Grotto = The walls are patterned with shells, above water that smells of the sea.
