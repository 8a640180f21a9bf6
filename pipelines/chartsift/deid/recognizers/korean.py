"""Korean names and institutions, which have no capital letters and are marked by what follows them."""

import re
from collections.abc import Iterator

from chartsift.schema.enums import IdentifierLabel
from chartsift.text.spans import Span

SURNAMES = (
    "김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민진나지엄채원천방공현함변염여추"
    "도소석선설마길연표명기반왕금옥육인맹제모탁국어은편용예봉경"
)
_SURNAME_BEFORE_TITLE = re.compile(rf"(?<![\w/])[{SURNAMES}](?= (?:교수|과장|원장|선생님|간호사|쌤))")
_INSTITUTION_TYPES = (
    "병원|의원|의료원|요양원|보건소|보건지소|약국|내과|외과|산부인과|이비인후과|소아과|안과|치과|복지관|어린이집|유치원"
    "|초등학교|중학교|고등학교|대학교"
)
# Words that qualify an institution without naming it.
_QUALIFIERS = (
    "대학|종합|상급|전문|요양|재활|정신|한방|한|아동|어린이|여성|노인|장애인|사회|개인|동네|인근|근처|집|주변|지역|지방|관할|외부|이전"
    "|다른|타|본|해당|협력|연고지|일반|국립|공립|시립|사립|공공|군|큰|작은|여러|문전|원내|원외|소아|청소년|소화기|순환기|호흡기"
    "|내분비|대사|신장|심장|혈액|종양|감염|류마티스|알레르기|신경|정형|성형|흉부|혈관|유방|갑상선|대장|항문|간담췌|위장관|이식|외상"
    "|수부|족부|척추|관절|두경부|췌담도|간|화상|통증|류머티즘|노년|수지|미세|내시경|재건|일차|원래|기존|가까운|다니던|유명|협진"
    "|구강|악안면|응급|중환자|입원|통합|건강|의학과|치매|암|호스피스|방문|가정|직장|특수|실업계|인문계|공업|상업|여자|남자"
)
_INSTITUTION = re.compile(rf"(?<![가-힣])(?P<name>[가-힣]{{2,12}})(?:{_INSTITUTION_TYPES})")
_GENERIC_INSTITUTION = re.compile(rf"(?:{_QUALIFIERS}|{_INSTITUTION_TYPES}| )*(?:{_INSTITUTION_TYPES})(?:에서?|으로)?")
# Text without spaces puts other words before the type, and they end in a particle or a verb ending.
_WORD_ENDINGS = ("서", "로", "에", "고", "며", "여", "는", "후", "및", "시", "와", "때")
_HANGUL = re.compile("[가-힣]")


def is_generic_institution(text: str) -> bool:
    """Return whether `text` is a type of institution with no proper name, such as "대학병원"."""
    return bool(_GENERIC_INSTITUTION.fullmatch(text))


class KoreanRecognizer:
    def recognize(self, text: str, folded_text: str, start: int, end: int) -> Iterator[Span]:
        if text.isascii() or not _HANGUL.search(text, start, end):
            return
        for match in _SURNAME_BEFORE_TITLE.finditer(text, start, end):
            yield Span(*match.span(), IdentifierLabel.NAME)
        for match in _INSTITUTION.finditer(text, start, end):
            if not match["name"].endswith(_WORD_ENDINGS) and not is_generic_institution(match[0]):
                yield Span(*match.span(), IdentifierLabel.ORGANIZATION)
