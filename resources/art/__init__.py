"""The code that draws the bundled pictures. Run it from the root of the repository: python -m resources.art

Every picture is 1920 by 1080. The wall writes over the left 58% and the bottom 18%, so the subject stands right of
centre. The players see them all, so none may show a hidden card, a secret from the notes, or a winner.
"""
