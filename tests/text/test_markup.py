from lxml import etree

from gin.site.build import sources
from gin.text.markup import messages, translated
from tests.web.fake_tree import outer_html

LABEL = '<label title="A tip">Pick a <b>set</b> of <span id="n"></span> <select><option>One</option></select></label>'  # noqa: E501


def test_a_sentence_stays_whole_around_its_markup():
    assert sorted(messages(LABEL)) == ["A tip", "One", "Pick a <1>set</1> of <2/> <3/>"]


def test_a_translation_may_reorder_the_markup_but_cannot_add_any():
    words = {"Pick a <1>set</1> of <2/> <3/>": "<3/><2/> <1>Satz</1> <i>", "A tip": '"Tipp"'}
    assert translated(LABEL, lambda message: words.get(message, message)) == (
        '<label title="&quot;Tipp&quot;"><select><option>One</option></select>'
        '<span id="n"></span> <b>Satz</b> &lt;i&gt;</label>'
    )


def whole(markup):
    """With its comments, which the stand-in page drops."""
    return outer_html(etree.HTML(markup).getroottree())


def test_english_leaves_every_file_as_it_was():
    for path, content in sources().items():
        if path.endswith(".html"):
            again = translated(content.decode(), str)
            before, after = (whole(each) for each in (content.decode(), again))
            assert after.split() == before.split(), path
