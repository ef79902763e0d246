//! Bytes into text. The comments here were made up by a model.

use encoding_rs::*;
use proptest::prelude::*;

use crate::grade::intake::encoding::{UnknownEncoding, decode, sheet_text};

const WESTERN: &str = "“Café” – good|Don’t repeat yourself|Très bien, mais à revoir|Schön gelöst|\
    Bien hecho, María|Buena solución|Ótimo, parabéns|Good work, José|Grüße|Très bien|¡Muy bien!|\
    It’s fine|Nice – but late|Bra jobbat, Åsa|Perché no?|See “shuffle”|Ann’s idea|Good…|Müller|\
    Señor Núñez|Não está certo|Élégant|Sí|Godt løst|L’idée est là|Late — 2 days|Luís|Très tôt";
const RUSSIAN: &str = "Хорошая работа|Отлично!|Молодец|Нет проверки границ|Сдано с опозданием|\
    Функция shuffle не работает|Хорошо|Да|Зачёт|См. шаг 3|Гарна робота|Иван Петров";
const CHINESE: &str = "做得很好，继续努力|代码很清楚|好|很好|迟交两天|请检查边界条件|\
    shuffle函数有错误|不错|第3步没有完成|王小明|优秀|注意变量命名";
const JAPANESE: &str = "よくできました|良い|コメントを書きましょう|提出が遅れました|合格|\
    shuffleが動きません|すばらしい！|境界の確認が必要です|山田太郎|再提出|いいね|優";
const CENTRAL: &str = "Dobře|Świetna robota|Błąd w pętli|Výborně, pěkná práce|Szép munka, kitűnő|\
    Dobrá práce|Zadanie spóźnione|Odlično|Proszę poprawić|Příliš žluťoučký kůň";
const TURKISH: &str = "Çok iyi|Başarılı|Güzel çalışma|Geç teslim edildi|Doğru";
const KOREAN: &str = "잘했어요|좋아요|코드가 깔끔합니다|늦게 제출했습니다|굿";
const TAIWANESE: &str = "做得很好，繼續努力|很好|請檢查邊界條件|遲交兩天|優秀";
const GREEK: &str = "Πολύ καλή δουλειά|Μπράβο|Άριστα|Ναι";
const HEBREW: &str = "עבודה טובה|מצוין|הוגש באיחור|יפה";

fn sheet_with(comments: &[&str]) -> String {
    let mut sheet = String::from("student,id,style,adjust,comment\n");
    for row in 0..20 {
        let comment = comments.get(row).unwrap_or(&"See step 3");
        sheet += &format!("Ann Doe,{},8,,\"{comment}\"\n", 100 + row);
    }
    sheet
}

fn read_back(sheet: &str, encoding: &'static Encoding) -> Result<String, UnknownEncoding> {
    let with_crlf = sheet.replace('\n', "\r\n");
    let (bytes, _, lost_a_sign) = encoding.encode(&with_crlf);
    assert!(!lost_a_sign, "{sheet}");
    sheet_text(&bytes)
}

#[test]
fn a_sheet_with_one_short_comment_is_right_or_refused() {
    // With the fewest that must come out right.
    let table = [
        (WINDOWS_1252, WESTERN, 23),
        (MACINTOSH, WESTERN, 0),
        (WINDOWS_1251, RUSSIAN, 8),
        (GBK, CHINESE, 4),
        (SHIFT_JIS, JAPANESE, 5),
        (WINDOWS_1250, CENTRAL, 0),
        (WINDOWS_1254, TURKISH, 0),
        (EUC_KR, KOREAN, 0),
        (BIG5, TAIWANESE, 0),
        (WINDOWS_1253, GREEK, 0),
        (WINDOWS_1255, HEBREW, 0),
    ];
    let mut garbled = Vec::new();
    for (encoding, comments, fewest_right) in table {
        let mut right = 0;
        let mut refused = Vec::new();
        for comment in comments.split('|') {
            let sheet = sheet_with(&[comment]);
            match read_back(&sheet, encoding) {
                Ok(text) if text == sheet => right += 1,
                Ok(_) => garbled.push((encoding.name(), comment)),
                Err(UnknownEncoding) => refused.push(comment),
            }
        }
        println!("{}: {right} right, refused {refused:?}", encoding.name());
        assert!(right >= fewest_right, "{}", encoding.name());
    }
    assert_eq!(garbled, []);
}

#[test]
fn a_sheet_with_several_comments_is_right() {
    let table =
        [(WINDOWS_1252, WESTERN), (WINDOWS_1251, RUSSIAN), (GBK, CHINESE), (SHIFT_JIS, JAPANESE)];
    for (encoding, comments) in table {
        let comments: Vec<&str> = comments.split('|').collect();
        for several in comments.windows(5) {
            let sheet = sheet_with(several);
            assert_eq!(read_back(&sheet, encoding), Ok(sheet), "{several:?}");
        }
    }
}

#[test]
fn a_western_row_alone_is_enough() {
    assert_eq!(sheet_text(b"7,1.5,\x93Caf\xE9\x94 \x96 good").unwrap(), "7,1.5,“Café” – good");
}

#[test]
fn a_unicode_sheet_loses_its_mark_and_is_never_patched() {
    let marked = "\u{FEFF}é,好\r\nb\r";
    let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [marked.as_bytes(), &little, &big] {
        assert_eq!(sheet_text(bytes).unwrap(), "é,好\nb\n");
    }
    assert_eq!(sheet_text(&little[..little.len() - 1]), Err(UnknownEncoding));
    assert_eq!(sheet_text(b"\xEF\xBB\xBFCaf\xE9"), Err(UnknownEncoding));
    assert_eq!(sheet_text(b"Jos\xC3\xA9,Caf\xE9"), Err(UnknownEncoding));
}

/// The text that versions in existing marks folders are checksums of.
fn decode_as_first_released(bytes: &[u8]) -> String {
    let signs = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ";
    let mut narrow = String::new();
    for chunk in bytes.utf8_chunks() {
        narrow += chunk.valid();
        for &byte in chunk.invalid() {
            narrow.push(signs.chars().nth(usize::from(byte - 0x80)).unwrap_or(byte.into()));
        }
    }
    let wide = |join: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(join).collect();
        String::from_utf16_lossy(&units)
    };
    let text = match bytes {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => wide(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => wide(u16::from_be_bytes),
        _ => narrow,
    };
    let text = text.trim_start_matches('\u{FEFF}');
    let text = text.trim_end_matches(['\0', '\u{1A}']);
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

proptest! {
    #[test]
    fn students_code_reads_as_it_always_did(rest: Vec<u8>) {
        for start in [&b""[..], b"//", b"\xEF\xBB\xBF", b"\xFF\xFE", b"\xFE\xFF", b"/\0", b"\0/"] {
            let bytes = [start, &rest].concat();
            prop_assert_eq!(decode(&bytes), decode_as_first_released(&bytes));
        }
    }
}
