## In a class

type-a-nickname = Choose a nickname. Your teacher will see it, and may show it to the class.
hand-in-your-code = Hand in your result: show this to your teacher’s camera, or copy the code into the chat or form.
result-code = Your result code
result-code-as-qr = Your result code, to scan
too-long-for-qr = This is too long for a QR code. Copy it instead.
join-a-class = Join a class
class-name = The class’s name or link
join = Join
