"""The playground: writing, checking, trying and sharing DECORATE."""

import base64
import re
import zlib

import pytest
from selenium.webdriver import Keys

from harness import ROOT
from harness.browser import browser

MARKUP = "<img src=x onerror=document.title='taken'>"
OFFERS = ".cm-tooltip-autocomplete .cm-completionLabel"


@pytest.fixture(scope="module")
def shared(site):
    with browser(site, size=(1100, 700)) as opened:
        yield opened.open("#playground")


@pytest.fixture
def page(shared):
    shared.js("localStorage.clear()")
    return shared


def link(text):
    packed = base64.urlsafe_b64encode(zlib.compress(text.encode())).decode()
    return f"#playground={packed.rstrip('=')}"


def written(page):
    return "\n".join(page.texts(".cm-line"))


def checked(page):
    """The worst of the findings, once there has been time to find them."""
    def state():
        return page.find("#summary").get_attribute("data-state")

    page.until(lambda: state() not in (None, "checking"), "the check")
    return state()


def show(page, text):
    page.open(link(text))
    page.until(lambda: written(page) == text, "the link's text")
    return checked(page)


def type_at_end(page, *keys):
    page.find(".cm-content").click()
    page.keys().key_down(Keys.CONTROL).send_keys(Keys.END).key_up(
        Keys.CONTROL).send_keys(*keys).perform()


def test_every_example_is_offered_and_is_clean(page):
    source = (ROOT / "wads" / "examples" / "decorate.txt").read_text()
    page.open("#playground")
    offered = ""
    for number in range(1, len(page.texts("#examples option"))):
        option = page.find(f"#examples option:nth-child({number + 1})")
        option.click()
        page.until(lambda: f"ACTOR {option.text} " in written(page), "the example")
        assert checked(page) == "clean", page.texts("#findings li")
        offered += written(page)
    actors = re.compile(r"ACTOR (\w+) :")
    assert actors.findall(offered) == actors.findall(source)


def test_a_finding_stands_at_its_line_until_it_is_mended(page):
    text = "ACTOR Guard : ZombieMan\n{\n    /* é */ Vision_Treshold 20\n}"
    assert show(page, text) == "error"
    assert page.texts("#findings button") == ["Line 3"]
    assert "did you mean 'Vision_Threshold'" in page.text("#findings")
    assert page.texts(".cm-lintRange-error") == ["Vision_Treshold"]

    page.find("#try").click()
    page.until_text("#playground .message", "Mend this first")
    page.find("#findings button").click()
    page.press("Vision_Threshold")
    page.until_text("#summary", "1 definition loaded.")
    assert page.texts("#findings li, .cm-lintRange-error") == []


@pytest.mark.parametrize("before, typed, word, help_text", [
    ("ACTOR A {\n", "Hearing_Ran", "Hearing_Range", "Nothing farther is heard"),
    ("ACTOR A {\n", "+CHASE_SE", "CHASE_SEARCH", "+CHASE_SEARCH"),
    ("ACTOR A {\n", "+NOGRAVI", "NOGRAVITY", "NOGRAVITY"),
    ("ACTOR A { States { See: POSS A 1 ", "A_MakeN", "A_MakeNoise", "loudness = 100"),
    ("ACTOR A : ", "ShotgunG", "ShotgunGuy", None)])
def test_words_are_completed(page, before, typed, word, help_text):
    show(page, before)
    type_at_end(page, typed)
    page.until(lambda: page.texts(OFFERS)[:1] == [word], word)
    if help_text:
        page.until_text(".cm-completionInfo", help_text)

    def accepted():
        page.js("document.querySelector('.cm-tooltip-autocomplete li')"
                "?.dispatchEvent(new MouseEvent('mousedown', {bubbles: true}))")
        return written(page).endswith(word)

    page.until(accepted, "the whole word")


def test_one_button_tries_it_in_the_yard_with_the_overlay(page):
    # The overlay alone draws in the colour of a patrol.
    def patrol_pixels():
        picture = page.picture()
        above_bar = picture.crop((0, 0, picture.width, picture.height * 3 // 4))
        colours = above_bar.getcolors(1 << 24)
        return sum(count for count, (red, green, blue) in colours
                   if green > 120 and green > 1.5 * max(red, blue))

    assert show(page, "ACTOR Mine : DoomImp { Vision_Range 64 +PATROL }") == "clean"
    page.find("#try").click()
    page.until_text("#playground .place", "MAP01 at -96, 384")
    page.until(lambda: patrol_pixels() > 40, "the overlay")
    lit = patrol_pixels()
    page.press("[")
    page.until(lambda: patrol_pixels() < lit / 2, "the plain map")
    assert page.errors() == []


def test_a_link_carries_the_text_and_spares_the_draft(page):
    show(page, "// für ")
    type_at_end(page, "mich")
    page.find("#share").click()
    page.until_text("#notice", "link")
    address = page.text("#notice pre")
    show(page, "// another's")
    assert written(page.open("#playground")) == "// für mich"

    page.js("localStorage.clear()")
    page.open(address[address.index("#"):])
    page.until(lambda: written(page) == "// für mich", "the link's text")


@pytest.mark.parametrize("fragment, reason", [
    (link("ACTOR A : DoomImp { Health 1 }")[:-9], "cut short"),
    ("#playground=%%%", "damaged"),
    (link(" " * 2_000_000), "longer than a megabyte")], ids=["cut", "junk", "huge"])
def test_a_bad_link_gets_a_message(page, fragment, reason):
    page.open(fragment).until_text("#notice", reason)
    assert checked(page) == "clean" and "ACTOR" in written(page)


def test_a_mods_text_is_never_html(page):
    assert show(page, f'#include "{MARKUP}"') == "error"
    assert MARKUP in page.text("#findings")
    page.find("#try").click()
    page.until_text("#playground .message", MARKUP)
    page.keys().move_to_element(page.find(".cm-lint-marker")).perform()
    page.until_text(".cm-diagnostic", MARKUP)
    assert page.texts("main img[src]") == [] and "Earshot" in page.driver.title
