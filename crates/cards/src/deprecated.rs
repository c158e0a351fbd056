//! Released functions that the app no longer uses.

use crate::Animal;

const KOREAN: &str = "꿀벌 나비 고양이 닭 젖소 게 악어 강아지 오리 코끼리 물고기 개구리 기린 무당벌레 \
    사자 원숭이 문어 부엉이 판다 펭귄 돼지 토끼 양 달팽이 뱀 거북이 고래";

impl Animal {
    #[deprecated = "names are in the app's message files"]
    pub fn english(self) -> &'static str {
        self.file_stem()
    }

    #[deprecated = "names are in the app's message files"]
    pub fn korean(self) -> &'static str {
        KOREAN.split(' ').nth(self as usize).unwrap_or_default()
    }
}
