"""Strict readers of the two editors' configuration formats.

Both give nested dicts, and raise ValueError on what the editor would refuse or
misread.
"""

import re

STRING = r'"(?:[^"\\\n]|\\["\\n])*"'


class Tokens:
    def __init__(self, text, signs):
        word = rf'[^\s"/{re.escape(signs)}]+'
        pattern = rf"//.*|{STRING}|[{re.escape(signs)}]|{word}|\S"
        self.signs = signs + '"/'
        self.items = [t for t in re.findall(pattern, text) if not t.startswith("//")]
        self.items.reverse()

    def accept(self, token):
        found = self.items[-1:] == [token]
        if found:
            self.items.pop()
        return found

    def expect(self, token):
        if not self.accept(token):
            raise ValueError(f"expected {token!r}, found {self.items[-1:]}")

    def word(self):
        if not self.items or self.items[-1] in self.signs:
            raise ValueError(f"expected a word, found {self.items[-1:]}")
        return self.items.pop()


def _block(tokens, read_entry, nested):
    block = {}
    while not (tokens.accept("}") if nested else not tokens.items):
        name, value = read_entry(tokens)
        if name in block:
            raise ValueError(f"{name} is given twice")
        block[name] = value
    return block


def _slade_entry(tokens):
    name = tokens.word()
    if tokens.accept("="):
        end = "}" if tokens.accept("{") else ";"
        values = [tokens.word()]
        while tokens.accept(","):
            values.append(tokens.word())
        tokens.expect(end)
        return name, [value.strip('"') for value in values]
    parent = {":": tokens.word()} if tokens.accept(":") else {}
    tokens.expect("{")
    return name, {**parent, **_block(tokens, _slade_entry, True)}


def read_slade(text):
    """Each value is a list of words. A block's parent is under ':'."""
    return _block(Tokens(text, ";,:|={}"), _slade_entry, False)


def _builder_value(token):
    if re.fullmatch(STRING, token):
        return token[1:-1].replace("\\\\", "\\")
    return token == "true" if token in ("true", "false") else int(token)


def _builder_entry(tokens):
    name = tokens.word()
    if not re.fullmatch(r"\w+", name):
        raise ValueError(f"{name} cannot be a setting's name")
    if tokens.accept("{"):
        return name, _block(tokens, _builder_entry, True)
    value = None
    if tokens.accept("="):
        value = _builder_value(tokens.word())
    elif name == "include":
        tokens.expect("(")
        value = _builder_value(tokens.word())
        tokens.expect(")")
    tokens.expect(";")
    return name, value


def read_builder(text):
    """A setting with no value is None. An included file is under 'include'."""
    return _block(Tokens(text, ";,={}()"), _builder_entry, False)
