//! The font of the captions: DejaVu Sans, of which a document embeds the letters that it uses.

use std::collections::BTreeMap;

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::{Face, GlyphId};

/// The six capitals before the `+` say that the font is a subset.
const NAME: Name = Name(b"SUDOKU+DejaVuSans");
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// A PDF measures letters in thousandths of their size.
const UNITS_PER_EM: f32 = 1000.0;
/// The thickness of a stem, which a viewer needs only to imitate a font that it lacks.
const STEM: f32 = 80.0;

pub struct Font {
    face: Face<'static>,
    used: GlyphRemapper,
    /// What each glyph of the subset stands for, so that the text can be searched and copied.
    letters: BTreeMap<u16, char>,
}

impl Font {
    pub fn new() -> Self {
        let face = Face::parse(dejavu::sans::regular(), 0).expect("the bundled font is sound");
        Self { face, used: GlyphRemapper::new(), letters: BTreeMap::new() }
    }

    /// Letters are set one by one from the left, which would garble Hebrew and Arabic.
    pub fn can_print(&self, letter: char) -> bool {
        let runs_leftward = matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fefc}');
        self.face.glyph_index(letter).is_some() && !runs_leftward
    }

    fn printed(&self, letter: char) -> (char, GlyphId) {
        let letter = if self.can_print(letter) { letter } else { char::REPLACEMENT_CHARACTER };
        (letter, self.face.glyph_index(letter).unwrap_or_default())
    }

    fn scaled(&self, length: impl Into<f32>) -> f32 {
        length.into() * UNITS_PER_EM / f32::from(self.face.units_per_em())
    }

    fn advance(&self, glyph: GlyphId) -> f32 {
        self.scaled(self.face.glyph_hor_advance(glyph).unwrap_or(0))
    }

    /// The width of some text, as a multiple of its size.
    pub fn width_of(&self, text: &str) -> f32 {
        let advances = text.chars().map(|letter| self.advance(self.printed(letter).1));
        advances.sum::<f32>() / UNITS_PER_EM
    }

    /// The string that shows `text`. Its letters join the subset.
    pub fn encode(&mut self, text: &str) -> Vec<u8> {
        let mut bytes = Vec::new();
        for letter in text.chars() {
            let (letter, glyph) = self.printed(letter);
            let code = self.used.remap(glyph.0);
            self.letters.insert(code, letter);
            bytes.extend(code.to_be_bytes());
        }
        bytes
    }

    /// Writes the font as `id`, and its parts as the objects from `next` on.
    pub fn embed(&self, pdf: &mut Pdf, id: Ref, next: &mut Ref) {
        let [glyphs, descriptor, file, meanings] = std::array::from_fn(|_| next.bump());
        let mut font = pdf.type0_font(id);
        font.base_font(NAME).encoding_predefined(Name(b"Identity-H"));
        font.descendant_font(glyphs).to_unicode(meanings);
        font.finish();

        let mut font = pdf.cid_font(glyphs);
        font.subtype(CidFontType::Type2).base_font(NAME).system_info(IDENTITY);
        font.font_descriptor(descriptor).cid_to_gid_map_predefined(Name(b"Identity"));
        let widths = self.used.remapped_gids().map(|glyph| self.advance(GlyphId(glyph)));
        font.widths().consecutive(0, widths);
        font.finish();

        let bounds = self.face.global_bounding_box();
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(|edge| self.scaled(edge));
        pdf.font_descriptor(descriptor)
            .name(NAME)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(self.scaled(self.face.ascender()))
            .descent(self.scaled(self.face.descender()))
            .cap_height(self.scaled(self.face.capital_height().unwrap_or(self.face.ascender())))
            .stem_v(STEM)
            .font_file2(file);

        let subset = subsetter::subset(dejavu::sans::regular(), 0, &self.used)
            .expect("the bundled font is sound");
        pdf.stream(file, &compress_to_vec_zlib(&subset, 6))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), subset.len() as i32);

        let mut map = UnicodeCmap::new(Name(b"Letters"), IDENTITY);
        for (&code, &letter) in &self.letters {
            map.pair(code, letter);
        }
        pdf.cmap(meanings, &map.finish());
    }
}
