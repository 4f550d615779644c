// Letters that Unicode does not take apart, and two ways to type each on an English keyboard.
const PLAIN = { ł: "l", ø: "o", ı: "i", đ: "d", ð: "d", ħ: "h", ŧ: "t", ŋ: "n", ə: "e", ɛ: "e", ɔ: "o", ß: "ss", æ: "ae", œ: "oe", þ: "th", ς: "σ" };
const SPELLED_OUT = { ä: "ae", ö: "oe", ü: "ue", ø: "oe", å: "aa", đ: "dj", ŋ: "ng", ə: "a" };

// Only accents go: in other scripts a mark is a vowel.
function wordsOf(text, spellings = {}) {
  const spelled = text.normalize("NFKC").toLowerCase().replace(/./gu, (it) => spellings[it] ?? it);
  const bare = spelled.normalize("NFD").replace(/[\u0300-\u036f'’ʻʼ]/g, "").normalize("NFC");
  return bare.replace(/./gu, (it) => PLAIN[it] ?? it).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

// With the words run together in either order, as Canvas writes a name.
function searchable(name, ...ids) {
  const spellings = [wordsOf(name), wordsOf(name, SPELLED_OUT)];
  const forms = spellings.flatMap((words) => [words, [...words.slice(-1), ...words.slice(0, -1)]]);
  return [...forms, ...ids.map((id) => wordsOf(id))].map((words) => words.join("")).join(" ");
}

// An address is one word, or bo@example.edu would find every Bo there.
function matcher(query) {
  const words = query.includes("@") ? [wordsOf(query).join("")] : wordsOf(query);
  return (text) => words.every((word) => text.includes(word));
}
