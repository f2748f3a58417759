"""Reading orders by a declared grammar. A card is played only if it was plainly ordered, or the player said yes to it.

    typed lines -> sentences -> matches a declared form, whole?  yes -> checked against the view -> filed
                                                                 no  -> names cards that make a good play? -> offered

Words are in the `.yaml` files and forms in the `.pg` files, here and in each game. docs/architecture.md shows how to
add one.
"""
