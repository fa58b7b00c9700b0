declare {i64, i1} @llvm.umul.with.overflow.i64(i64, i64)
@thalweg_memory = external global i64
declare i64 @thalweg_acquire(i64, ptr, i64, ptr)
declare i1 @thalweg_claim(i64, i64)
declare i64 @llvm.smin.i64(i64, i64)
declare i64 @thalweg_poll(i64)
declare <8 x double> @llvm.masked.load.v8f64.p0(ptr, i32, <8 x i1>, <8 x double>)
declare void @llvm.masked.store.v8f64.p0(<8 x double>, ptr, i32, <8 x i1>)
declare <8 x double> @llvm.fma.v8f64(<8 x double>, <8 x double>, <8 x double>)
declare void @thalweg_release(i64)
declare void @thalweg_release_spares(ptr)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v137 = alloca i1
  %v206 = alloca i64
  store i64 0, ptr %v206
  %v218 = alloca i64
  %v224 = alloca i64
  %v240 = alloca i64
  %v257 = alloca i64
  %v285 = alloca i64
  store i64 0, ptr %v285
  %v297 = alloca [6 x i64], align 64
  %v324 = alloca [7 x i64], align 64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = getelementptr i8, ptr %v3, i64 80
  %v5 = load double, ptr %v4
  %v6 = getelementptr i8, ptr %v3, i64 96
  %v7 = load i64, ptr %v6
  %v8 = inttoptr i64 %v7 to ptr
  %v9 = getelementptr i8, ptr %v3, i64 88
  %v10 = load i64, ptr %v9
  %v11 = add i64 %a0, 88
  %v12 = inttoptr i64 %v11 to ptr
  %v13 = getelementptr i8, ptr %v12, i64 16
  %v14 = load i64, ptr %v13
  %v15 = getelementptr i8, ptr %v12, i64 24
  %v16 = load i64, ptr %v15
  %v17 = inttoptr i64 %v14 to ptr
  %v18 = load i64, ptr %v17
  %v19 = inttoptr i64 %v16 to ptr
  %v20 = load i64, ptr %v19
  %v21 = getelementptr i8, ptr %v17, i64 8
  %v22 = load i64, ptr %v21
  %v23 = getelementptr i8, ptr %v19, i64 8
  %v24 = load i64, ptr %v23
  %v25 = getelementptr i8, ptr %v3, i64 128
  %v26 = load i64, ptr %v25
  %v27 = inttoptr i64 %v26 to ptr
  %v28 = getelementptr i8, ptr %v3, i64 120
  %v29 = load i64, ptr %v28
  %v30 = add i64 %a0, 120
  %v31 = inttoptr i64 %v30 to ptr
  %v32 = getelementptr i8, ptr %v31, i64 16
  %v33 = load i64, ptr %v32
  %v34 = getelementptr i8, ptr %v31, i64 24
  %v35 = load i64, ptr %v34
  %v36 = inttoptr i64 %v33 to ptr
  %v37 = load i64, ptr %v36
  %v38 = inttoptr i64 %v35 to ptr
  %v39 = load i64, ptr %v38
  %v40 = getelementptr i8, ptr %v36, i64 8
  %v41 = load i64, ptr %v40
  %v42 = getelementptr i8, ptr %v38, i64 8
  %v43 = load i64, ptr %v42
  %v44 = getelementptr i8, ptr %v3, i64 160
  %v45 = load i64, ptr %v44
  %v46 = inttoptr i64 %v45 to ptr
  %v47 = getelementptr i8, ptr %v3, i64 152
  %v48 = load i64, ptr %v47
  %v49 = add i64 %a0, 152
  %v50 = inttoptr i64 %v49 to ptr
  %v51 = getelementptr i8, ptr %v50, i64 16
  %v52 = load i64, ptr %v51
  %v53 = getelementptr i8, ptr %v50, i64 24
  %v54 = load i64, ptr %v53
  %v55 = inttoptr i64 %v52 to ptr
  %v56 = load i64, ptr %v55
  %v57 = inttoptr i64 %v54 to ptr
  %v58 = load i64, ptr %v57
  %v59 = getelementptr i8, ptr %v55, i64 8
  %v60 = load i64, ptr %v59
  %v61 = getelementptr i8, ptr %v57, i64 8
  %v62 = load i64, ptr %v61
  %v63 = getelementptr i8, ptr %v3, i64 184
  %v64 = load double, ptr %v63
  %v65 = getelementptr i8, ptr %v3, i64 200
  %v66 = load i64, ptr %v65
  %v67 = inttoptr i64 %v66 to ptr
  %v68 = getelementptr i8, ptr %v3, i64 192
  %v69 = load i64, ptr %v68
  %v70 = add i64 %a0, 192
  %v71 = inttoptr i64 %v70 to ptr
  %v72 = getelementptr i8, ptr %v71, i64 16
  %v73 = load i64, ptr %v72
  %v74 = getelementptr i8, ptr %v71, i64 24
  %v75 = load i64, ptr %v74
  %v76 = inttoptr i64 %v73 to ptr
  %v77 = load i64, ptr %v76
  %v78 = inttoptr i64 %v75 to ptr
  %v79 = load i64, ptr %v78
  %v80 = getelementptr i8, ptr %v76, i64 8
  %v81 = load i64, ptr %v80
  %v82 = getelementptr i8, ptr %v78, i64 8
  %v83 = load i64, ptr %v82
  %v84 = icmp eq i64 %v18, 90
  %v85 = and i1 true, %v84
  %v86 = icmp eq i64 %v20, 880
  %v87 = icmp slt i64 90, 2
  %v88 = or i1 %v86, %v87
  %v89 = icmp eq i64 9900, 0
  %v90 = or i1 %v88, %v89
  %v91 = and i1 %v85, %v90
  %v92 = icmp eq i64 %v22, 110
  %v93 = and i1 %v91, %v92
  %v94 = icmp eq i64 %v24, 8
  %v95 = icmp slt i64 110, 2
  %v96 = or i1 %v94, %v95
  %v97 = or i1 %v96, %v89
  %v98 = and i1 %v93, %v97
  %v99 = icmp eq i64 %v37, 110
  %v100 = and i1 %v98, %v99
  %v101 = icmp eq i64 %v39, 880
  %v102 = or i1 %v101, %v95
  %v103 = icmp eq i64 12100, 0
  %v104 = or i1 %v102, %v103
  %v105 = and i1 %v100, %v104
  %v106 = icmp eq i64 %v41, 110
  %v107 = and i1 %v105, %v106
  %v108 = icmp eq i64 %v43, 8
  %v109 = or i1 %v108, %v95
  %v110 = or i1 %v109, %v103
  %v111 = and i1 %v107, %v110
  %v112 = icmp eq i64 %v56, 110
  %v113 = and i1 %v111, %v112
  %v114 = icmp eq i64 %v58, 720
  %v115 = or i1 %v114, %v95
  %v116 = or i1 %v115, %v89
  %v117 = and i1 %v113, %v116
  %v118 = icmp eq i64 %v60, 90
  %v119 = and i1 %v117, %v118
  %v120 = icmp eq i64 %v62, 8
  %v121 = or i1 %v120, %v87
  %v122 = or i1 %v121, %v89
  %v123 = and i1 %v119, %v122
  %v124 = icmp eq i64 %v77, 90
  %v125 = and i1 %v123, %v124
  %v126 = icmp eq i64 %v79, 720
  %v127 = or i1 %v126, %v87
  %v128 = icmp eq i64 8100, 0
  %v129 = or i1 %v127, %v128
  %v130 = and i1 %v125, %v129
  %v131 = icmp eq i64 %v81, 90
  %v132 = and i1 %v130, %v131
  %v133 = icmp eq i64 %v83, 8
  %v134 = or i1 %v133, %v87
  %v135 = or i1 %v134, %v128
  %v136 = and i1 %v132, %v135
  store i1 %v136, ptr %v137
  %v138 = getelementptr i8, ptr %v12, i64 8
  %v139 = load i64, ptr %v138
  %v140 = add i64 %v139, 0
  %v141 = add i64 %v139, 79200
  %v142 = getelementptr i8, ptr %v71, i64 8
  %v143 = load i64, ptr %v142
  %v144 = add i64 %v143, 0
  %v145 = add i64 %v143, 64800
  %v146 = icmp sle i64 %v141, %v144
  %v147 = icmp sle i64 %v145, %v140
  %v148 = or i1 %v146, %v147
  %v149 = or i1 %v89, %v128
  %v150 = or i1 %v148, %v149
  %v151 = load i1, ptr %v137
  %v152 = and i1 %v151, %v150
  store i1 %v152, ptr %v137
  %v153 = getelementptr i8, ptr %v31, i64 8
  %v154 = load i64, ptr %v153
  %v155 = add i64 %v154, 0
  %v156 = add i64 %v154, 96800
  %v157 = load i64, ptr %v142
  %v158 = add i64 %v157, 0
  %v159 = add i64 %v157, 64800
  %v160 = icmp sle i64 %v156, %v158
  %v161 = icmp sle i64 %v159, %v155
  %v162 = or i1 %v160, %v161
  %v163 = or i1 %v103, %v128
  %v164 = or i1 %v162, %v163
  %v165 = load i1, ptr %v137
  %v166 = and i1 %v165, %v164
  store i1 %v166, ptr %v137
  %v167 = getelementptr i8, ptr %v50, i64 8
  %v168 = load i64, ptr %v167
  %v169 = add i64 %v168, 0
  %v170 = add i64 %v168, 79200
  %v171 = load i64, ptr %v142
  %v172 = add i64 %v171, 0
  %v173 = add i64 %v171, 64800
  %v174 = icmp sle i64 %v170, %v172
  %v175 = icmp sle i64 %v173, %v169
  %v176 = or i1 %v174, %v175
  %v177 = or i1 %v176, %v149
  %v178 = load i1, ptr %v137
  %v179 = and i1 %v178, %v177
  store i1 %v179, ptr %v137
  %v180 = load i1, ptr %v137
  %v181 = xor i1 %v180, -1
  br i1 %v181, label %b182, label %b183, !prof !0
b182:
  ret i64 -1
b184:
  br label %b183
b183:
  %v185 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 8)
  %v186 = extractvalue {i64, i1} %v185, 0
  %v187 = extractvalue {i64, i1} %v185, 1
  %v188 = xor i1 %v187, -1
  %v189 = icmp sge i64 8, 0
  %v190 = and i1 %v188, %v189
  %v191 = and i1 true, %v190
  %v192 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v186, i64 12)
  %v193 = extractvalue {i64, i1} %v192, 0
  %v194 = extractvalue {i64, i1} %v192, 1
  %v195 = xor i1 %v194, -1
  %v196 = icmp sge i64 12, 0
  %v197 = and i1 %v195, %v196
  %v198 = and i1 %v191, %v197
  %v199 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v193, i64 110)
  %v200 = extractvalue {i64, i1} %v199, 0
  %v201 = extractvalue {i64, i1} %v199, 1
  %v202 = xor i1 %v201, -1
  %v203 = icmp sge i64 110, 0
  %v204 = and i1 %v202, %v203
  %v205 = and i1 %v198, %v204
  %v207 = select i1 %v205, i64 %v200, i64 -1
  %v208 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v206, i64 %v207, ptr null)
  %v209 = icmp eq i64 %v208, 0
  br i1 %v209, label %b210, label %b211, !prof !0
b210:
  %v212 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v212, label %b213, label %b214
b213:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b214
b214:
  store i64 -3, ptr %v0
  br label %b2
b215:
  br label %b211
b211:
  %v216 = inttoptr i64 %v208 to ptr
  %v217 = getelementptr i8, ptr %v216, i64 64
  store i64 0, ptr %v218
  %v237 = insertelement <1 x double> poison, double %v5, i32 0
  %v238 = shufflevector <1 x double> %v237, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v254 = shufflevector <1 x double> %v237, <1 x double> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b219
b219:
  %v221 = load i64, ptr %v218
  %v222 = icmp sge i64 %v221, 8
  br i1 %v222, label %b220, label %b223
b223:
  store i64 0, ptr %v224
  %v230 = mul i64 %v221, 12
  %v249 = mul i64 %v221, 10560
  %v251 = getelementptr i8, ptr %v217, i64 %v249
  br label %b225
b225:
  %v227 = load i64, ptr %v224
  %v228 = icmp sge i64 %v227, 12
  br i1 %v228, label %b226, label %b229
b229:
  %v231 = add i64 %v230, %v227
  %v232 = call i64 @llvm.smin.i64(i64 89, i64 %v231)
  %v233 = mul i64 %v232, 880
  %v234 = getelementptr i8, ptr %v8, i64 %v233
  %v235 = getelementptr i8, ptr %v234, i64 816
  %v236 = load <8 x double>, ptr %v235, align 1
  %v239 = fmul <8 x double> %v238, %v236
  store i64 0, ptr %v240
  %v250 = mul i64 %v227, 880
  %v252 = getelementptr i8, ptr %v251, i64 %v250
  br label %b241
b241:
  %v243 = load i64, ptr %v240
  %v244 = icmp sge i64 %v243, 3
  br i1 %v244, label %b242, label %b245
b245:
  %v246 = mul i64 %v243, 256
  %v247 = getelementptr i8, ptr %v234, i64 %v246
  %v248 = load <32 x double>, ptr %v247, align 1
  %v253 = getelementptr i8, ptr %v252, i64 %v246
  %v255 = fmul <32 x double> %v254, %v248
  store <32 x double> %v255, ptr %v253, align 1
  %v256 = add nsw i64 %v243, 1
  store i64 %v256, ptr %v240
  br label %b241
b242:
  store i64 96, ptr %v257
  br label %b258
b258:
  %v260 = load i64, ptr %v257
  %v261 = icmp sge i64 %v260, 104
  br i1 %v261, label %b259, label %b262
b262:
  %v263 = mul i64 %v260, 8
  %v264 = getelementptr i8, ptr %v234, i64 %v263
  %v265 = load <8 x double>, ptr %v264, align 1
  %v266 = getelementptr i8, ptr %v252, i64 %v263
  %v267 = fmul <8 x double> %v238, %v265
  store <8 x double> %v267, ptr %v266, align 1
  %v268 = add nsw i64 %v260, 8
  store i64 %v268, ptr %v257
  br label %b258
b259:
  %v269 = getelementptr i8, ptr %v252, i64 816
  store <8 x double> %v239, ptr %v269, align 1
  %v270 = add nsw i64 %v227, 1
  store i64 %v270, ptr %v224
  br label %b225
b226:
  %v271 = add nsw i64 %v221, 1
  store i64 %v271, ptr %v218
  br label %b219
b220:
  %v272 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 90)
  %v273 = extractvalue {i64, i1} %v272, 0
  %v274 = extractvalue {i64, i1} %v272, 1
  %v275 = xor i1 %v274, -1
  %v276 = icmp sge i64 90, 0
  %v277 = and i1 %v275, %v276
  %v278 = and i1 true, %v277
  %v279 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v273, i64 110)
  %v280 = extractvalue {i64, i1} %v279, 0
  %v281 = extractvalue {i64, i1} %v279, 1
  %v282 = xor i1 %v281, -1
  %v283 = and i1 %v282, %v203
  %v284 = and i1 %v278, %v283
  %v286 = select i1 %v284, i64 %v280, i64 -1
  %v287 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v285, i64 %v286, ptr null)
  %v288 = icmp eq i64 %v287, 0
  br i1 %v288, label %b289, label %b290, !prof !0
b289:
  %v291 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v291, label %b292, label %b293
b292:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b293
b293:
  store i64 -3, ptr %v0
  br label %b2
b294:
  br label %b290
b290:
  %v295 = inttoptr i64 %v287 to ptr
  %v296 = getelementptr i8, ptr %v295, i64 64
  store ptr %v27, ptr %v297
  %v298 = getelementptr i8, ptr %v297, i64 8
  store i64 %v29, ptr %v298
  %v299 = getelementptr i8, ptr %v297, i64 16
  store ptr %v296, ptr %v299
  %v300 = getelementptr i8, ptr %v297, i64 24
  store i64 %v287, ptr %v300
  %v301 = getelementptr i8, ptr %v297, i64 32
  store ptr %v217, ptr %v301
  %v302 = getelementptr i8, ptr %v297, i64 40
  store i64 %v208, ptr %v302
  %v303 = ptrtoint ptr %v297 to i64
  %v304 = icmp sgt i64 2, 0
  br i1 %v304, label %b305, label %b306
b305:
  %v307 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line9 to i64), i64 %v303, i64 %a0, i64 2, i64 426692, i64 1)
  %v308 = icmp ne i64 %v307, 0
  br i1 %v308, label %b309, label %b310, !prof !0
b309:
  store i64 %v307, ptr %v0
  br label %b2
b311:
  br label %b310
b310:
  br label %b306
b306:
  %v312 = load i64, ptr %v206
  call void @thalweg_release(i64 %v312)
  store i64 0, ptr %v206
  %v313 = load i64, ptr %v1
  %v314 = sub i64 %v313, 433306
  store i64 %v314, ptr %v1
  %v315 = load i64, ptr %v1
  %v316 = icmp slt i64 %v315, 0
  br i1 %v316, label %b317, label %b318, !prof !0
b317:
  store i64 524288, ptr %v1
  %v319 = call i64 @thalweg_poll(i64 %a0)
  %v320 = icmp slt i64 %v319, 0
  br i1 %v320, label %b321, label %b322
b321:
  store i64 %v319, ptr %v0
  br label %b2
b323:
  br label %b322
b322:
  br label %b318
b318:
  store ptr %v46, ptr %v324
  %v325 = getelementptr i8, ptr %v324, i64 8
  store i64 %v48, ptr %v325
  %v326 = getelementptr i8, ptr %v324, i64 16
  store double %v64, ptr %v326
  %v327 = getelementptr i8, ptr %v324, i64 24
  store ptr %v67, ptr %v327
  %v328 = getelementptr i8, ptr %v324, i64 32
  store i64 %v69, ptr %v328
  %v329 = getelementptr i8, ptr %v324, i64 40
  store ptr %v296, ptr %v329
  %v330 = getelementptr i8, ptr %v324, i64 48
  store i64 %v287, ptr %v330
  %v331 = ptrtoint ptr %v324 to i64
  br i1 %v304, label %b332, label %b333
b332:
  %v334 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task2_line9 to i64), i64 %v331, i64 %a0, i64 2, i64 433306, i64 0)
  %v335 = icmp ne i64 %v334, 0
  br i1 %v335, label %b336, label %b337, !prof !0
b336:
  store i64 %v334, ptr %v0
  br label %b2
b338:
  br label %b337
b337:
  br label %b333
b333:
  %v339 = load i64, ptr %v285
  call void @thalweg_release(i64 %v339)
  store i64 0, ptr %v285
  store i64 0, ptr %v0
  br label %b2
b340:
  br label %b2
b2:
  %v341 = load i64, ptr %v206
  %v342 = icmp ne i64 %v341, 0
  br i1 %v342, label %b343, label %b344
b343:
  call void @thalweg_release(i64 %v341)
  br label %b344
b344:
  %v345 = load i64, ptr %v285
  %v346 = icmp ne i64 %v345, 0
  br i1 %v346, label %b347, label %b348
b347:
  call void @thalweg_release(i64 %v345)
  br label %b348
b348:
  %v349 = load i64, ptr %v0
  ret i64 %v349
b350:
  unreachable
}
define internal i64 @task1_line9(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v17 = alloca i64
  %v65 = alloca [8 x i64]
  store [8 x i64] zeroinitializer, ptr %v65
  %v66 = alloca i64
  store i64 0, ptr %v66
  %v79 = alloca i64
  %v109 = alloca i64
  %v138 = alloca i64
  %v164 = alloca i64
  %v194 = alloca i64
  %v220 = alloca i64
  %v246 = alloca i64
  %v266 = alloca i64
  %v303 = alloca i64
  store i64 0, ptr %v303
  %v321 = alloca i64
  %v367 = alloca i64
  %v373 = alloca <8 x double>
  %v374 = alloca <8 x double>
  %v375 = alloca <8 x double>
  %v376 = alloca <8 x double>
  %v377 = alloca <8 x double>
  %v378 = alloca <8 x double>
  %v379 = alloca <8 x double>
  %v380 = alloca <8 x double>
  %v381 = alloca <8 x double>
  %v382 = alloca <8 x double>
  %v383 = alloca <8 x double>
  %v384 = alloca <8 x double>
  %v385 = alloca <8 x double>
  %v386 = alloca <8 x double>
  %v387 = alloca <8 x double>
  %v388 = alloca <8 x double>
  %v389 = alloca <8 x double>
  %v390 = alloca <8 x double>
  %v391 = alloca <8 x double>
  %v392 = alloca <8 x double>
  %v393 = alloca <8 x double>
  %v394 = alloca <8 x double>
  %v395 = alloca <8 x double>
  %v396 = alloca <8 x double>
  %v397 = alloca i64
  %v563 = alloca i64
  %v596 = alloca i64
  %v614 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load ptr, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load i64, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load ptr, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load i64, ptr %v9
  %v11 = getelementptr i8, ptr %v3, i64 32
  %v12 = load ptr, ptr %v11
  %v13 = getelementptr i8, ptr %v3, i64 40
  %v14 = load i64, ptr %v13
  %v15 = add i64 0, %a2
  %v16 = add i64 0, %a3
  store i64 %v15, ptr %v17
  %v44 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 4)
  %v45 = extractvalue {i64, i1} %v44, 0
  %v46 = extractvalue {i64, i1} %v44, 1
  %v47 = xor i1 %v46, -1
  %v48 = icmp sge i64 4, 0
  %v49 = and i1 %v47, %v48
  %v50 = and i1 true, %v49
  %v51 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v45, i64 110)
  %v52 = extractvalue {i64, i1} %v51, 0
  %v53 = extractvalue {i64, i1} %v51, 1
  %v54 = xor i1 %v53, -1
  %v55 = icmp sge i64 110, 0
  %v56 = and i1 %v54, %v55
  %v57 = and i1 %v50, %v56
  %v58 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v52, i64 16)
  %v59 = extractvalue {i64, i1} %v58, 0
  %v60 = extractvalue {i64, i1} %v58, 1
  %v61 = xor i1 %v60, -1
  %v62 = icmp sge i64 16, 0
  %v63 = and i1 %v61, %v62
  %v64 = and i1 %v57, %v63
  %v67 = select i1 %v64, i64 %v59, i64 -1
  %v272 = trunc <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7> to <8 x i32>
  %v289 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 96)
  %v290 = extractvalue {i64, i1} %v289, 0
  %v291 = extractvalue {i64, i1} %v289, 1
  %v292 = xor i1 %v291, -1
  %v293 = icmp sge i64 96, 0
  %v294 = and i1 %v292, %v293
  %v295 = and i1 true, %v294
  %v296 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v290, i64 80)
  %v297 = extractvalue {i64, i1} %v296, 0
  %v298 = extractvalue {i64, i1} %v296, 1
  %v299 = xor i1 %v298, -1
  %v300 = icmp sge i64 80, 0
  %v301 = and i1 %v299, %v300
  %v302 = and i1 %v295, %v301
  %v304 = select i1 %v302, i64 %v297, i64 -1
  br label %b18
b18:
  %v20 = load i64, ptr %v17
  %v21 = icmp sge i64 %v20, %v16
  br i1 %v21, label %b19, label %b22
b22:
  %v23 = sub i64 %v20, 0
  %v24 = load i64, ptr %v1
  %v25 = sub i64 %v24, 5
  store i64 %v25, ptr %v1
  %v26 = load i64, ptr %v1
  %v27 = icmp slt i64 %v26, 0
  br i1 %v27, label %b28, label %b29, !prof !0
b28:
  store i64 524288, ptr %v1
  %v30 = call i64 @thalweg_poll(i64 %a1)
  %v31 = icmp slt i64 %v30, 0
  br i1 %v31, label %b32, label %b33
b32:
  %v34 = inttoptr i64 %a1 to ptr
  %v35 = load atomic i64, ptr %v34 seq_cst, align 8
  %v36 = icmp slt i64 %v35, 0
  %v37 = getelementptr i8, ptr %v34, i64 64
  %v38 = load atomic i64, ptr %v37 seq_cst, align 8
  %v39 = icmp sle i64 %v38, %v23
  %v40 = and i1 %v36, %v39
  br i1 %v40, label %b41, label %b42
b41:
  store i64 %v30, ptr %v0
  br label %b2
b43:
  br label %b42
b42:
  br label %b33
b33:
  br label %b29
b29:
  %v68 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v66, i64 %v67, ptr %v65)
  %v69 = icmp eq i64 %v68, 0
  br i1 %v69, label %b70, label %b71, !prof !0
b70:
  %v72 = call i1 @thalweg_claim(i64 %a1, i64 %v23)
  br i1 %v72, label %b73, label %b74
b73:
  %v75 = inttoptr i64 %a1 to ptr
  store atomic i64 -3, ptr %v75 release, align 8
  br label %b74
b74:
  store i64 -3, ptr %v0
  br label %b2
b76:
  br label %b71
b71:
  %v77 = inttoptr i64 %v68 to ptr
  %v78 = getelementptr i8, ptr %v77, i64 64
  store i64 0, ptr %v79
  %v105 = mul i64 %v20, -64
  %v106 = add i64 %v105, 110
  %v107 = call i64 @llvm.smin.i64(i64 64, i64 %v106)
  %v108 = ashr i64 %v107, 4
  %v170 = mul i64 %v20, 512
  %v174 = getelementptr i8, ptr %v4, i64 %v170
  br label %b80
b80:
  %v82 = load i64, ptr %v79
  %v83 = icmp sge i64 %v82, 14
  br i1 %v83, label %b81, label %b84
b84:
  %v85 = load i64, ptr %v1
  %v86 = sub i64 %v85, 12
  store i64 %v86, ptr %v1
  %v87 = load i64, ptr %v1
  %v88 = icmp slt i64 %v87, 0
  br i1 %v88, label %b89, label %b90, !prof !0
b89:
  store i64 524288, ptr %v1
  %v91 = call i64 @thalweg_poll(i64 %a1)
  %v92 = icmp slt i64 %v91, 0
  br i1 %v92, label %b93, label %b94
b93:
  %v95 = inttoptr i64 %a1 to ptr
  %v96 = load atomic i64, ptr %v95 seq_cst, align 8
  %v97 = icmp slt i64 %v96, 0
  %v98 = getelementptr i8, ptr %v95, i64 64
  %v99 = load atomic i64, ptr %v98 seq_cst, align 8
  %v100 = icmp sle i64 %v99, %v23
  %v101 = and i1 %v97, %v100
  br i1 %v101, label %b102, label %b103
b102:
  store i64 %v91, ptr %v0
  br label %b2
b104:
  br label %b103
b103:
  br label %b94
b94:
  br label %b90
b90:
  store i64 0, ptr %v109
  %v135 = mul i64 %v82, 8
  %v136 = add i64 %v135, 8
  %v137 = call i64 @llvm.smin.i64(i64 %v136, i64 110)
  br label %b110
b110:
  %v112 = load i64, ptr %v109
  %v113 = icmp sge i64 %v112, %v108
  br i1 %v113, label %b111, label %b114
b114:
  %v115 = load i64, ptr %v1
  %v116 = sub i64 %v115, 10
  store i64 %v116, ptr %v1
  %v117 = load i64, ptr %v1
  %v118 = icmp slt i64 %v117, 0
  br i1 %v118, label %b119, label %b120, !prof !0
b119:
  store i64 524288, ptr %v1
  %v121 = call i64 @thalweg_poll(i64 %a1)
  %v122 = icmp slt i64 %v121, 0
  br i1 %v122, label %b123, label %b124
b123:
  %v125 = inttoptr i64 %a1 to ptr
  %v126 = load atomic i64, ptr %v125 seq_cst, align 8
  %v127 = icmp slt i64 %v126, 0
  %v128 = getelementptr i8, ptr %v125, i64 64
  %v129 = load atomic i64, ptr %v128 seq_cst, align 8
  %v130 = icmp sle i64 %v129, %v23
  %v131 = and i1 %v127, %v130
  br i1 %v131, label %b132, label %b133
b132:
  store i64 %v121, ptr %v0
  br label %b2
b134:
  br label %b133
b133:
  br label %b124
b124:
  br label %b120
b120:
  store i64 %v135, ptr %v138
  %v171 = mul i64 %v112, 128
  %v175 = getelementptr i8, ptr %v174, i64 %v171
  %v179 = mul i64 %v112, 14080
  %v181 = getelementptr i8, ptr %v78, i64 %v179
  br label %b139
b139:
  %v141 = load i64, ptr %v138
  %v142 = icmp sge i64 %v141, %v137
  br i1 %v142, label %b140, label %b143
b143:
  %v144 = load i64, ptr %v1
  %v145 = sub i64 %v144, 8
  store i64 %v145, ptr %v1
  %v146 = load i64, ptr %v1
  %v147 = icmp slt i64 %v146, 0
  br i1 %v147, label %b148, label %b149, !prof !0
b148:
  store i64 524288, ptr %v1
  %v150 = call i64 @thalweg_poll(i64 %a1)
  %v151 = icmp slt i64 %v150, 0
  br i1 %v151, label %b152, label %b153
b152:
  %v154 = inttoptr i64 %a1 to ptr
  %v155 = load atomic i64, ptr %v154 seq_cst, align 8
  %v156 = icmp slt i64 %v155, 0
  %v157 = getelementptr i8, ptr %v154, i64 64
  %v158 = load atomic i64, ptr %v157 seq_cst, align 8
  %v159 = icmp sle i64 %v158, %v23
  %v160 = and i1 %v156, %v159
  br i1 %v160, label %b161, label %b162
b161:
  store i64 %v150, ptr %v0
  br label %b2
b163:
  br label %b162
b162:
  br label %b153
b153:
  br label %b149
b149:
  store i64 0, ptr %v164
  %v172 = mul i64 %v141, 880
  %v176 = getelementptr i8, ptr %v175, i64 %v172
  %v180 = mul i64 %v141, 128
  %v182 = getelementptr i8, ptr %v181, i64 %v180
  br label %b165
b165:
  %v167 = load i64, ptr %v164
  %v168 = icmp sge i64 %v167, 1
  br i1 %v168, label %b166, label %b169
b169:
  %v173 = mul i64 %v167, 128
  %v177 = getelementptr i8, ptr %v176, i64 %v173
  %v178 = load <16 x double>, ptr %v177, align 1
  %v183 = getelementptr i8, ptr %v182, i64 %v173
  store <16 x double> %v178, ptr %v183, align 1
  %v184 = add nsw i64 %v167, 1
  store i64 %v184, ptr %v164
  br label %b165
b166:
  %v185 = add nsw i64 %v141, 1
  store i64 %v185, ptr %v138
  br label %b139
b140:
  %v186 = add nsw i64 %v112, 1
  store i64 %v186, ptr %v109
  br label %b110
b111:
  %v187 = add nsw i64 %v82, 1
  store i64 %v187, ptr %v79
  br label %b80
b81:
  %v189 = mul i64 %v108, -16
  %v190 = add i64 %v107, %v189
  %v191 = icmp slt i64 0, %v190
  br i1 %v191, label %b192, label %b193
b192:
  store i64 0, ptr %v194
  %v226 = mul i64 %v108, 14080
  %v229 = getelementptr i8, ptr %v78, i64 %v226
  %v234 = icmp sle i64 8, %v190
  %v237 = mul i64 %v107, 8
  %v239 = getelementptr i8, ptr %v174, i64 %v237
  %v243 = ashr i64 %v107, 3
  %v244 = mul i64 %v108, -2
  %v245 = add i64 %v243, %v244
  %v252 = mul i64 %v108, 128
  %v254 = getelementptr i8, ptr %v174, i64 %v252
  %v260 = mul i64 %v108, 13952
  %v261 = getelementptr i8, ptr %v78, i64 %v237
  %v262 = getelementptr i8, ptr %v261, i64 %v260
  br label %b195
b195:
  %v197 = load i64, ptr %v194
  %v198 = icmp sge i64 %v197, 110
  br i1 %v198, label %b196, label %b199
b199:
  %v200 = load i64, ptr %v1
  %v201 = sub i64 %v200, 24
  store i64 %v201, ptr %v1
  %v202 = load i64, ptr %v1
  %v203 = icmp slt i64 %v202, 0
  br i1 %v203, label %b204, label %b205, !prof !0
b204:
  store i64 524288, ptr %v1
  %v206 = call i64 @thalweg_poll(i64 %a1)
  %v207 = icmp slt i64 %v206, 0
  br i1 %v207, label %b208, label %b209
b208:
  %v210 = inttoptr i64 %a1 to ptr
  %v211 = load atomic i64, ptr %v210 seq_cst, align 8
  %v212 = icmp slt i64 %v211, 0
  %v213 = getelementptr i8, ptr %v210, i64 64
  %v214 = load atomic i64, ptr %v213 seq_cst, align 8
  %v215 = icmp sle i64 %v214, %v23
  %v216 = and i1 %v212, %v215
  br i1 %v216, label %b217, label %b218
b217:
  store i64 %v206, ptr %v0
  br label %b2
b219:
  br label %b218
b218:
  br label %b209
b209:
  br label %b205
b205:
  store i64 0, ptr %v220
  %v227 = mul i64 %v197, 128
  %v230 = getelementptr i8, ptr %v229, i64 %v227
  br label %b221
b221:
  %v223 = load i64, ptr %v220
  %v224 = icmp sge i64 %v223, 1
  br i1 %v224, label %b222, label %b225
b225:
  %v228 = mul i64 %v223, 128
  %v231 = getelementptr i8, ptr %v230, i64 %v228
  store <16 x double> splat (double 0x0000000000000000), ptr %v231, align 1
  %v232 = add nsw i64 %v223, 1
  store i64 %v232, ptr %v220
  br label %b221
b222:
  br i1 %v234, label %b235, label %b236
b235:
  %v238 = mul i64 %v197, 880
  %v240 = getelementptr i8, ptr %v239, i64 %v238
  %v241 = getelementptr i8, ptr %v240, i64 -64
  %v242 = load <8 x double>, ptr %v241, align 1
  store i64 0, ptr %v246
  %v255 = getelementptr i8, ptr %v254, i64 %v238
  br label %b247
b247:
  %v249 = load i64, ptr %v246
  %v250 = icmp sge i64 %v249, %v245
  br i1 %v250, label %b248, label %b251
b251:
  %v253 = mul i64 %v249, 64
  %v256 = getelementptr i8, ptr %v255, i64 %v253
  %v257 = load <8 x double>, ptr %v256, align 1
  %v258 = getelementptr i8, ptr %v230, i64 %v253
  store <8 x double> %v257, ptr %v258, align 1
  %v259 = add nsw i64 %v249, 1
  store i64 %v259, ptr %v246
  br label %b247
b248:
  %v263 = getelementptr i8, ptr %v262, i64 %v227
  %v264 = getelementptr i8, ptr %v263, i64 -64
  store <8 x double> %v242, ptr %v264, align 1
  br label %b233
b265:
  br label %b236
b236:
  store i64 0, ptr %v266
  %v280 = mul i64 %v197, 880
  %v282 = getelementptr i8, ptr %v254, i64 %v280
  br label %b267
b267:
  %v269 = load i64, ptr %v266
  %v270 = icmp sge i64 %v269, %v190
  br i1 %v270, label %b268, label %b271
b271:
  %v273 = mul i64 %v269, -1
  %v274 = add i64 %v190, %v273
  %v275 = call i64 @llvm.smin.i64(i64 8, i64 %v274)
  %v276 = trunc i64 %v275 to i32
  %v277 = insertelement <1 x i32> poison, i32 %v276, i32 0
  %v278 = shufflevector <1 x i32> %v277, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v279 = icmp slt <8 x i32> %v272, %v278
  %v281 = mul i64 %v269, 8
  %v283 = getelementptr i8, ptr %v282, i64 %v281
  %v284 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v283, i32 1, <8 x i1> %v279, <8 x double> zeroinitializer)
  %v285 = getelementptr i8, ptr %v230, i64 %v281
  call void @llvm.masked.store.v8f64.p0(<8 x double> %v284, ptr %v285, i32 1, <8 x i1> %v279)
  %v286 = add nsw i64 %v269, 8
  store i64 %v286, ptr %v266
  br label %b267
b268:
  br label %b233
b233:
  %v287 = add nsw i64 %v197, 1
  store i64 %v287, ptr %v194
  br label %b195
b196:
  br label %b188
b288:
  br label %b193
b193:
  br label %b188
b188:
  %v305 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v303, i64 %v304, ptr %v65)
  %v306 = icmp eq i64 %v305, 0
  br i1 %v306, label %b307, label %b308, !prof !0
b307:
  %v309 = call i1 @thalweg_claim(i64 %a1, i64 %v23)
  br i1 %v309, label %b310, label %b311
b310:
  %v312 = inttoptr i64 %a1 to ptr
  store atomic i64 -3, ptr %v312 release, align 8
  br label %b311
b311:
  store i64 -3, ptr %v0
  br label %b2
b313:
  br label %b308
b308:
  %v314 = inttoptr i64 %v305 to ptr
  %v315 = getelementptr i8, ptr %v314, i64 64
  %v316 = mul i64 %v108, 16
  %v317 = sub i64 %v107, %v316
  %v318 = icmp sge i64 %v317, 1
  %v319 = zext i1 %v318 to i64
  %v320 = add i64 %v108, %v319
  store i64 0, ptr %v321
  br label %b322
b322:
  %v324 = load i64, ptr %v321
  %v325 = icmp sge i64 %v324, %v320
  br i1 %v325, label %b323, label %b326
b326:
  %v327 = load i64, ptr %v1
  %v328 = sub i64 %v327, 68841
  store i64 %v328, ptr %v1
  %v329 = load i64, ptr %v1
  %v330 = icmp slt i64 %v329, 0
  br i1 %v330, label %b331, label %b332, !prof !0
b331:
  store i64 524288, ptr %v1
  %v333 = call i64 @thalweg_poll(i64 %a1)
  %v334 = icmp slt i64 %v333, 0
  br i1 %v334, label %b335, label %b336
b335:
  %v337 = inttoptr i64 %a1 to ptr
  %v338 = load atomic i64, ptr %v337 seq_cst, align 8
  %v339 = icmp slt i64 %v338, 0
  %v340 = getelementptr i8, ptr %v337, i64 64
  %v341 = load atomic i64, ptr %v340 seq_cst, align 8
  %v342 = icmp sle i64 %v341, %v23
  %v343 = and i1 %v339, %v342
  br i1 %v343, label %b344, label %b345
b344:
  store i64 %v333, ptr %v0
  br label %b2
b346:
  br label %b345
b345:
  br label %b336
b336:
  br label %b332
b332:
  %v347 = load i64, ptr %v1
  %v348 = sub i64 %v347, 68840
  store i64 %v348, ptr %v1
  %v349 = load i64, ptr %v1
  %v350 = icmp slt i64 %v349, 0
  br i1 %v350, label %b351, label %b352, !prof !0
b351:
  store i64 524288, ptr %v1
  %v353 = call i64 @thalweg_poll(i64 %a1)
  %v354 = icmp slt i64 %v353, 0
  br i1 %v354, label %b355, label %b356
b355:
  %v357 = inttoptr i64 %a1 to ptr
  %v358 = load atomic i64, ptr %v357 seq_cst, align 8
  %v359 = icmp slt i64 %v358, 0
  %v360 = getelementptr i8, ptr %v357, i64 64
  %v361 = load atomic i64, ptr %v360 seq_cst, align 8
  %v362 = icmp sle i64 %v361, %v23
  %v363 = and i1 %v359, %v362
  br i1 %v363, label %b364, label %b365
b364:
  store i64 %v353, ptr %v0
  br label %b2
b366:
  br label %b365
b365:
  br label %b356
b356:
  br label %b352
b352:
  store i64 0, ptr %v367
  %v456 = mul i64 %v324, 14080
  %v458 = getelementptr i8, ptr %v78, i64 %v456
  %v534 = mul i64 %v324, 128
  %v536 = getelementptr i8, ptr %v315, i64 %v534
  br label %b368
b368:
  %v370 = load i64, ptr %v367
  %v371 = icmp sge i64 %v370, 8
  br i1 %v371, label %b369, label %b372
b372:
  store <8 x double> splat (double 0x0000000000000000), ptr %v373
  store <8 x double> splat (double 0x0000000000000000), ptr %v374
  store <8 x double> splat (double 0x0000000000000000), ptr %v375
  store <8 x double> splat (double 0x0000000000000000), ptr %v376
  store <8 x double> splat (double 0x0000000000000000), ptr %v377
  store <8 x double> splat (double 0x0000000000000000), ptr %v378
  store <8 x double> splat (double 0x0000000000000000), ptr %v379
  store <8 x double> splat (double 0x0000000000000000), ptr %v380
  store <8 x double> splat (double 0x0000000000000000), ptr %v381
  store <8 x double> splat (double 0x0000000000000000), ptr %v382
  store <8 x double> splat (double 0x0000000000000000), ptr %v383
  store <8 x double> splat (double 0x0000000000000000), ptr %v384
  store <8 x double> splat (double 0x0000000000000000), ptr %v385
  store <8 x double> splat (double 0x0000000000000000), ptr %v386
  store <8 x double> splat (double 0x0000000000000000), ptr %v387
  store <8 x double> splat (double 0x0000000000000000), ptr %v388
  store <8 x double> splat (double 0x0000000000000000), ptr %v389
  store <8 x double> splat (double 0x0000000000000000), ptr %v390
  store <8 x double> splat (double 0x0000000000000000), ptr %v391
  store <8 x double> splat (double 0x0000000000000000), ptr %v392
  store <8 x double> splat (double 0x0000000000000000), ptr %v393
  store <8 x double> splat (double 0x0000000000000000), ptr %v394
  store <8 x double> splat (double 0x0000000000000000), ptr %v395
  store <8 x double> splat (double 0x0000000000000000), ptr %v396
  store i64 0, ptr %v397
  %v427 = mul i64 %v370, 10560
  %v429 = getelementptr i8, ptr %v12, i64 %v427
  br label %b398
b398:
  %v400 = load i64, ptr %v397
  %v401 = icmp sge i64 %v400, 110
  br i1 %v401, label %b399, label %b402
b402:
  %v403 = load <8 x double>, ptr %v373
  %v404 = load <8 x double>, ptr %v374
  %v405 = load <8 x double>, ptr %v375
  %v406 = load <8 x double>, ptr %v376
  %v407 = load <8 x double>, ptr %v377
  %v408 = load <8 x double>, ptr %v378
  %v409 = load <8 x double>, ptr %v379
  %v410 = load <8 x double>, ptr %v380
  %v411 = load <8 x double>, ptr %v381
  %v412 = load <8 x double>, ptr %v382
  %v413 = load <8 x double>, ptr %v383
  %v414 = load <8 x double>, ptr %v384
  %v415 = load <8 x double>, ptr %v385
  %v416 = load <8 x double>, ptr %v386
  %v417 = load <8 x double>, ptr %v387
  %v418 = load <8 x double>, ptr %v388
  %v419 = load <8 x double>, ptr %v389
  %v420 = load <8 x double>, ptr %v390
  %v421 = load <8 x double>, ptr %v391
  %v422 = load <8 x double>, ptr %v392
  %v423 = load <8 x double>, ptr %v393
  %v424 = load <8 x double>, ptr %v394
  %v425 = load <8 x double>, ptr %v395
  %v426 = load <8 x double>, ptr %v396
  %v428 = mul i64 %v400, 8
  %v430 = getelementptr i8, ptr %v429, i64 %v428
  %v431 = load double, ptr %v430, align 1
  %v432 = getelementptr i8, ptr %v430, i64 880
  %v433 = load double, ptr %v432, align 1
  %v434 = getelementptr i8, ptr %v430, i64 1760
  %v435 = load double, ptr %v434, align 1
  %v436 = getelementptr i8, ptr %v430, i64 2640
  %v437 = load double, ptr %v436, align 1
  %v438 = getelementptr i8, ptr %v430, i64 3520
  %v439 = load double, ptr %v438, align 1
  %v440 = getelementptr i8, ptr %v430, i64 4400
  %v441 = load double, ptr %v440, align 1
  %v442 = getelementptr i8, ptr %v430, i64 5280
  %v443 = load double, ptr %v442, align 1
  %v444 = getelementptr i8, ptr %v430, i64 6160
  %v445 = load double, ptr %v444, align 1
  %v446 = getelementptr i8, ptr %v430, i64 7040
  %v447 = load double, ptr %v446, align 1
  %v448 = getelementptr i8, ptr %v430, i64 7920
  %v449 = load double, ptr %v448, align 1
  %v450 = getelementptr i8, ptr %v430, i64 8800
  %v451 = load double, ptr %v450, align 1
  %v452 = getelementptr i8, ptr %v430, i64 9680
  %v453 = load double, ptr %v452, align 1
  %v454 = insertelement <1 x double> poison, double %v431, i32 0
  %v455 = shufflevector <1 x double> %v454, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v457 = mul i64 %v400, 128
  %v459 = getelementptr i8, ptr %v458, i64 %v457
  %v460 = load <8 x double>, ptr %v459, align 1
  %v461 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v455, <8 x double> %v460, <8 x double> %v403)
  store <8 x double> %v461, ptr %v373
  %v462 = getelementptr i8, ptr %v459, i64 64
  %v463 = load <8 x double>, ptr %v462, align 1
  %v464 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v455, <8 x double> %v463, <8 x double> %v404)
  store <8 x double> %v464, ptr %v374
  %v465 = insertelement <1 x double> poison, double %v433, i32 0
  %v466 = shufflevector <1 x double> %v465, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v467 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v466, <8 x double> %v460, <8 x double> %v405)
  store <8 x double> %v467, ptr %v375
  %v468 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v466, <8 x double> %v463, <8 x double> %v406)
  store <8 x double> %v468, ptr %v376
  %v469 = insertelement <1 x double> poison, double %v435, i32 0
  %v470 = shufflevector <1 x double> %v469, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v471 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v470, <8 x double> %v460, <8 x double> %v407)
  store <8 x double> %v471, ptr %v377
  %v472 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v470, <8 x double> %v463, <8 x double> %v408)
  store <8 x double> %v472, ptr %v378
  %v473 = insertelement <1 x double> poison, double %v437, i32 0
  %v474 = shufflevector <1 x double> %v473, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v475 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v474, <8 x double> %v460, <8 x double> %v409)
  store <8 x double> %v475, ptr %v379
  %v476 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v474, <8 x double> %v463, <8 x double> %v410)
  store <8 x double> %v476, ptr %v380
  %v477 = insertelement <1 x double> poison, double %v439, i32 0
  %v478 = shufflevector <1 x double> %v477, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v479 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v478, <8 x double> %v460, <8 x double> %v411)
  store <8 x double> %v479, ptr %v381
  %v480 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v478, <8 x double> %v463, <8 x double> %v412)
  store <8 x double> %v480, ptr %v382
  %v481 = insertelement <1 x double> poison, double %v441, i32 0
  %v482 = shufflevector <1 x double> %v481, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v483 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v482, <8 x double> %v460, <8 x double> %v413)
  store <8 x double> %v483, ptr %v383
  %v484 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v482, <8 x double> %v463, <8 x double> %v414)
  store <8 x double> %v484, ptr %v384
  %v485 = insertelement <1 x double> poison, double %v443, i32 0
  %v486 = shufflevector <1 x double> %v485, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v487 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v486, <8 x double> %v460, <8 x double> %v415)
  store <8 x double> %v487, ptr %v385
  %v488 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v486, <8 x double> %v463, <8 x double> %v416)
  store <8 x double> %v488, ptr %v386
  %v489 = insertelement <1 x double> poison, double %v445, i32 0
  %v490 = shufflevector <1 x double> %v489, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v491 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v490, <8 x double> %v460, <8 x double> %v417)
  store <8 x double> %v491, ptr %v387
  %v492 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v490, <8 x double> %v463, <8 x double> %v418)
  store <8 x double> %v492, ptr %v388
  %v493 = insertelement <1 x double> poison, double %v447, i32 0
  %v494 = shufflevector <1 x double> %v493, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v495 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v494, <8 x double> %v460, <8 x double> %v419)
  store <8 x double> %v495, ptr %v389
  %v496 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v494, <8 x double> %v463, <8 x double> %v420)
  store <8 x double> %v496, ptr %v390
  %v497 = insertelement <1 x double> poison, double %v449, i32 0
  %v498 = shufflevector <1 x double> %v497, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v499 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v498, <8 x double> %v460, <8 x double> %v421)
  store <8 x double> %v499, ptr %v391
  %v500 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v498, <8 x double> %v463, <8 x double> %v422)
  store <8 x double> %v500, ptr %v392
  %v501 = insertelement <1 x double> poison, double %v451, i32 0
  %v502 = shufflevector <1 x double> %v501, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v503 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v502, <8 x double> %v460, <8 x double> %v423)
  store <8 x double> %v503, ptr %v393
  %v504 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v502, <8 x double> %v463, <8 x double> %v424)
  store <8 x double> %v504, ptr %v394
  %v505 = insertelement <1 x double> poison, double %v453, i32 0
  %v506 = shufflevector <1 x double> %v505, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v507 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v506, <8 x double> %v460, <8 x double> %v425)
  store <8 x double> %v507, ptr %v395
  %v508 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v506, <8 x double> %v463, <8 x double> %v426)
  store <8 x double> %v508, ptr %v396
  %v509 = add nsw i64 %v400, 1
  store i64 %v509, ptr %v397
  br label %b398
b399:
  %v510 = load <8 x double>, ptr %v373
  %v511 = load <8 x double>, ptr %v374
  %v512 = load <8 x double>, ptr %v375
  %v513 = load <8 x double>, ptr %v376
  %v514 = load <8 x double>, ptr %v377
  %v515 = load <8 x double>, ptr %v378
  %v516 = load <8 x double>, ptr %v379
  %v517 = load <8 x double>, ptr %v380
  %v518 = load <8 x double>, ptr %v381
  %v519 = load <8 x double>, ptr %v382
  %v520 = load <8 x double>, ptr %v383
  %v521 = load <8 x double>, ptr %v384
  %v522 = load <8 x double>, ptr %v385
  %v523 = load <8 x double>, ptr %v386
  %v524 = load <8 x double>, ptr %v387
  %v525 = load <8 x double>, ptr %v388
  %v526 = load <8 x double>, ptr %v389
  %v527 = load <8 x double>, ptr %v390
  %v528 = load <8 x double>, ptr %v391
  %v529 = load <8 x double>, ptr %v392
  %v530 = load <8 x double>, ptr %v393
  %v531 = load <8 x double>, ptr %v394
  %v532 = load <8 x double>, ptr %v395
  %v533 = load <8 x double>, ptr %v396
  %v535 = mul i64 %v370, 7680
  %v537 = getelementptr i8, ptr %v536, i64 %v535
  store <8 x double> %v510, ptr %v537, align 1
  %v538 = getelementptr i8, ptr %v537, i64 64
  store <8 x double> %v511, ptr %v538, align 1
  %v539 = getelementptr i8, ptr %v537, i64 640
  store <8 x double> %v512, ptr %v539, align 1
  %v540 = getelementptr i8, ptr %v537, i64 704
  store <8 x double> %v513, ptr %v540, align 1
  %v541 = getelementptr i8, ptr %v537, i64 1280
  store <8 x double> %v514, ptr %v541, align 1
  %v542 = getelementptr i8, ptr %v537, i64 1344
  store <8 x double> %v515, ptr %v542, align 1
  %v543 = getelementptr i8, ptr %v537, i64 1920
  store <8 x double> %v516, ptr %v543, align 1
  %v544 = getelementptr i8, ptr %v537, i64 1984
  store <8 x double> %v517, ptr %v544, align 1
  %v545 = getelementptr i8, ptr %v537, i64 2560
  store <8 x double> %v518, ptr %v545, align 1
  %v546 = getelementptr i8, ptr %v537, i64 2624
  store <8 x double> %v519, ptr %v546, align 1
  %v547 = getelementptr i8, ptr %v537, i64 3200
  store <8 x double> %v520, ptr %v547, align 1
  %v548 = getelementptr i8, ptr %v537, i64 3264
  store <8 x double> %v521, ptr %v548, align 1
  %v549 = getelementptr i8, ptr %v537, i64 3840
  store <8 x double> %v522, ptr %v549, align 1
  %v550 = getelementptr i8, ptr %v537, i64 3904
  store <8 x double> %v523, ptr %v550, align 1
  %v551 = getelementptr i8, ptr %v537, i64 4480
  store <8 x double> %v524, ptr %v551, align 1
  %v552 = getelementptr i8, ptr %v537, i64 4544
  store <8 x double> %v525, ptr %v552, align 1
  %v553 = getelementptr i8, ptr %v537, i64 5120
  store <8 x double> %v526, ptr %v553, align 1
  %v554 = getelementptr i8, ptr %v537, i64 5184
  store <8 x double> %v527, ptr %v554, align 1
  %v555 = getelementptr i8, ptr %v537, i64 5760
  store <8 x double> %v528, ptr %v555, align 1
  %v556 = getelementptr i8, ptr %v537, i64 5824
  store <8 x double> %v529, ptr %v556, align 1
  %v557 = getelementptr i8, ptr %v537, i64 6400
  store <8 x double> %v530, ptr %v557, align 1
  %v558 = getelementptr i8, ptr %v537, i64 6464
  store <8 x double> %v531, ptr %v558, align 1
  %v559 = getelementptr i8, ptr %v537, i64 7040
  store <8 x double> %v532, ptr %v559, align 1
  %v560 = getelementptr i8, ptr %v537, i64 7104
  store <8 x double> %v533, ptr %v560, align 1
  %v561 = add nsw i64 %v370, 1
  store i64 %v561, ptr %v367
  br label %b368
b369:
  %v562 = add nsw i64 %v324, 1
  store i64 %v562, ptr %v321
  br label %b322
b323:
  store i64 0, ptr %v563
  %v589 = mul i64 %v107, 8
  %v591 = getelementptr i8, ptr %v315, i64 %v589
  %v595 = ashr i64 %v107, 5
  %v607 = getelementptr i8, ptr %v8, i64 %v170
  %v611 = mul i64 %v595, 32
  %v612 = ashr i64 %v107, 3
  %v613 = mul i64 %v612, 8
  %v625 = getelementptr i8, ptr %v607, i64 %v589
  br label %b564
b564:
  %v566 = load i64, ptr %v563
  %v567 = icmp sge i64 %v566, 90
  br i1 %v567, label %b565, label %b568
b568:
  %v569 = load i64, ptr %v1
  %v570 = sub i64 %v569, 22
  store i64 %v570, ptr %v1
  %v571 = load i64, ptr %v1
  %v572 = icmp slt i64 %v571, 0
  br i1 %v572, label %b573, label %b574, !prof !0
b573:
  store i64 524288, ptr %v1
  %v575 = call i64 @thalweg_poll(i64 %a1)
  %v576 = icmp slt i64 %v575, 0
  br i1 %v576, label %b577, label %b578
b577:
  %v579 = inttoptr i64 %a1 to ptr
  %v580 = load atomic i64, ptr %v579 seq_cst, align 8
  %v581 = icmp slt i64 %v580, 0
  %v582 = getelementptr i8, ptr %v579, i64 64
  %v583 = load atomic i64, ptr %v582 seq_cst, align 8
  %v584 = icmp sle i64 %v583, %v23
  %v585 = and i1 %v581, %v584
  br i1 %v585, label %b586, label %b587
b586:
  store i64 %v575, ptr %v0
  br label %b2
b588:
  br label %b587
b587:
  br label %b578
b578:
  br label %b574
b574:
  %v590 = mul i64 %v566, 640
  %v592 = getelementptr i8, ptr %v591, i64 %v590
  %v593 = getelementptr i8, ptr %v592, i64 -64
  %v594 = load <8 x double>, ptr %v593, align 1
  store i64 0, ptr %v596
  %v603 = getelementptr i8, ptr %v315, i64 %v590
  %v606 = mul i64 %v566, 880
  %v608 = getelementptr i8, ptr %v607, i64 %v606
  br label %b597
b597:
  %v599 = load i64, ptr %v596
  %v600 = icmp sge i64 %v599, %v595
  br i1 %v600, label %b598, label %b601
b601:
  %v602 = mul i64 %v599, 256
  %v604 = getelementptr i8, ptr %v603, i64 %v602
  %v605 = load <32 x double>, ptr %v604, align 1
  %v609 = getelementptr i8, ptr %v608, i64 %v602
  store <32 x double> %v605, ptr %v609, align 1
  %v610 = add nsw i64 %v599, 1
  store i64 %v610, ptr %v596
  br label %b597
b598:
  store i64 %v611, ptr %v614
  br label %b615
b615:
  %v617 = load i64, ptr %v614
  %v618 = icmp sge i64 %v617, %v613
  br i1 %v618, label %b616, label %b619
b619:
  %v620 = mul i64 %v617, 8
  %v621 = getelementptr i8, ptr %v603, i64 %v620
  %v622 = load <8 x double>, ptr %v621, align 1
  %v623 = getelementptr i8, ptr %v608, i64 %v620
  store <8 x double> %v622, ptr %v623, align 1
  %v624 = add nsw i64 %v617, 8
  store i64 %v624, ptr %v614
  br label %b615
b616:
  %v626 = getelementptr i8, ptr %v625, i64 %v606
  %v627 = getelementptr i8, ptr %v626, i64 -64
  store <8 x double> %v594, ptr %v627, align 1
  %v628 = add nsw i64 %v566, 1
  store i64 %v628, ptr %v563
  br label %b564
b565:
  %v629 = add nsw i64 %v20, 1
  store i64 %v629, ptr %v17
  br label %b18
b19:
  br label %b2
b2:
  %v630 = load i64, ptr %v66
  %v631 = icmp ne i64 %v630, 0
  br i1 %v631, label %b632, label %b633
b632:
  call void @thalweg_release(i64 %v630)
  br label %b633
b633:
  %v634 = load i64, ptr %v303
  %v635 = icmp ne i64 %v634, 0
  br i1 %v635, label %b636, label %b637
b636:
  call void @thalweg_release(i64 %v634)
  br label %b637
b637:
  call void @thalweg_release_spares(ptr %v65)
  %v638 = load i64, ptr %v0
  ret i64 %v638
b639:
  unreachable
}
define internal i64 @task2_line9(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v19 = alloca i64
  %v47 = alloca [8 x i64]
  store [8 x i64] zeroinitializer, ptr %v47
  %v48 = alloca i64
  store i64 0, ptr %v48
  %v61 = alloca i64
  %v71 = alloca i64
  %v80 = alloca i64
  %v86 = alloca i64
  %v116 = alloca i64
  %v122 = alloca i64
  %v148 = alloca i64
  %v168 = alloca i64
  %v205 = alloca i64
  store i64 0, ptr %v205
  %v223 = alloca i64
  %v229 = alloca i64
  %v235 = alloca <8 x double>
  %v236 = alloca <8 x double>
  %v237 = alloca <8 x double>
  %v238 = alloca <8 x double>
  %v239 = alloca <8 x double>
  %v240 = alloca <8 x double>
  %v241 = alloca <8 x double>
  %v242 = alloca <8 x double>
  %v243 = alloca <8 x double>
  %v244 = alloca <8 x double>
  %v245 = alloca <8 x double>
  %v246 = alloca <8 x double>
  %v247 = alloca <8 x double>
  %v248 = alloca <8 x double>
  %v249 = alloca <8 x double>
  %v250 = alloca <8 x double>
  %v251 = alloca <8 x double>
  %v252 = alloca <8 x double>
  %v253 = alloca <8 x double>
  %v254 = alloca <8 x double>
  %v255 = alloca <8 x double>
  %v256 = alloca <8 x double>
  %v257 = alloca <8 x double>
  %v258 = alloca <8 x double>
  %v259 = alloca i64
  %v450 = alloca i64
  %v473 = alloca i64
  %v493 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load ptr, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load i64, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load double, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load ptr, ptr %v9
  %v11 = getelementptr i8, ptr %v3, i64 32
  %v12 = load i64, ptr %v11
  %v13 = getelementptr i8, ptr %v3, i64 40
  %v14 = load ptr, ptr %v13
  %v15 = getelementptr i8, ptr %v3, i64 48
  %v16 = load i64, ptr %v15
  %v17 = add i64 0, %a2
  %v18 = add i64 0, %a3
  store i64 %v17, ptr %v19
  %v26 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 3)
  %v27 = extractvalue {i64, i1} %v26, 0
  %v28 = extractvalue {i64, i1} %v26, 1
  %v29 = xor i1 %v28, -1
  %v30 = icmp sge i64 3, 0
  %v31 = and i1 %v29, %v30
  %v32 = and i1 true, %v31
  %v33 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v27, i64 110)
  %v34 = extractvalue {i64, i1} %v33, 0
  %v35 = extractvalue {i64, i1} %v33, 1
  %v36 = xor i1 %v35, -1
  %v37 = icmp sge i64 110, 0
  %v38 = and i1 %v36, %v37
  %v39 = and i1 %v32, %v38
  %v40 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v34, i64 16)
  %v41 = extractvalue {i64, i1} %v40, 0
  %v42 = extractvalue {i64, i1} %v40, 1
  %v43 = xor i1 %v42, -1
  %v44 = icmp sge i64 16, 0
  %v45 = and i1 %v43, %v44
  %v46 = and i1 %v39, %v45
  %v49 = select i1 %v46, i64 %v41, i64 -1
  %v174 = trunc <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7> to <8 x i32>
  %v191 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 96)
  %v192 = extractvalue {i64, i1} %v191, 0
  %v193 = extractvalue {i64, i1} %v191, 1
  %v194 = xor i1 %v193, -1
  %v195 = icmp sge i64 96, 0
  %v196 = and i1 %v194, %v195
  %v197 = and i1 true, %v196
  %v198 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v192, i64 48)
  %v199 = extractvalue {i64, i1} %v198, 0
  %v200 = extractvalue {i64, i1} %v198, 1
  %v201 = xor i1 %v200, -1
  %v202 = icmp sge i64 48, 0
  %v203 = and i1 %v201, %v202
  %v204 = and i1 %v197, %v203
  %v206 = select i1 %v204, i64 %v199, i64 -1
  %v468 = insertelement <1 x double> poison, double %v8, i32 0
  %v469 = shufflevector <1 x double> %v468, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v486 = shufflevector <1 x double> %v468, <1 x double> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b20
b20:
  %v22 = load i64, ptr %v19
  %v23 = icmp sge i64 %v22, %v18
  br i1 %v23, label %b21, label %b24
b24:
  %v25 = sub i64 %v22, 0
  %v50 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v48, i64 %v49, ptr %v47)
  %v51 = icmp eq i64 %v50, 0
  br i1 %v51, label %b52, label %b53, !prof !0
b52:
  %v54 = call i1 @thalweg_claim(i64 %a1, i64 %v25)
  br i1 %v54, label %b55, label %b56
b55:
  %v57 = inttoptr i64 %a1 to ptr
  store atomic i64 -3, ptr %v57 release, align 8
  br label %b56
b56:
  store i64 -3, ptr %v0
  br label %b2
b58:
  br label %b53
b53:
  %v59 = inttoptr i64 %v50 to ptr
  %v60 = getelementptr i8, ptr %v59, i64 64
  store i64 0, ptr %v61
  %v67 = mul i64 %v22, -48
  %v68 = add i64 %v67, 90
  %v69 = call i64 @llvm.smin.i64(i64 48, i64 %v68)
  %v70 = ashr i64 %v69, 4
  %v92 = mul i64 %v22, 384
  %v96 = getelementptr i8, ptr %v4, i64 %v92
  br label %b62
b62:
  %v64 = load i64, ptr %v61
  %v65 = icmp sge i64 %v64, 14
  br i1 %v65, label %b63, label %b66
b66:
  store i64 0, ptr %v71
  %v77 = mul i64 %v64, 8
  %v78 = add i64 %v77, 8
  %v79 = call i64 @llvm.smin.i64(i64 %v78, i64 110)
  br label %b72
b72:
  %v74 = load i64, ptr %v71
  %v75 = icmp sge i64 %v74, %v70
  br i1 %v75, label %b73, label %b76
b76:
  store i64 %v77, ptr %v80
  %v93 = mul i64 %v74, 128
  %v97 = getelementptr i8, ptr %v96, i64 %v93
  %v101 = mul i64 %v74, 14080
  %v103 = getelementptr i8, ptr %v60, i64 %v101
  br label %b81
b81:
  %v83 = load i64, ptr %v80
  %v84 = icmp sge i64 %v83, %v79
  br i1 %v84, label %b82, label %b85
b85:
  store i64 0, ptr %v86
  %v94 = mul i64 %v83, 720
  %v98 = getelementptr i8, ptr %v97, i64 %v94
  %v102 = mul i64 %v83, 128
  %v104 = getelementptr i8, ptr %v103, i64 %v102
  br label %b87
b87:
  %v89 = load i64, ptr %v86
  %v90 = icmp sge i64 %v89, 1
  br i1 %v90, label %b88, label %b91
b91:
  %v95 = mul i64 %v89, 128
  %v99 = getelementptr i8, ptr %v98, i64 %v95
  %v100 = load <16 x double>, ptr %v99, align 1
  %v105 = getelementptr i8, ptr %v104, i64 %v95
  store <16 x double> %v100, ptr %v105, align 1
  %v106 = add nsw i64 %v89, 1
  store i64 %v106, ptr %v86
  br label %b87
b88:
  %v107 = add nsw i64 %v83, 1
  store i64 %v107, ptr %v80
  br label %b81
b82:
  %v108 = add nsw i64 %v74, 1
  store i64 %v108, ptr %v71
  br label %b72
b73:
  %v109 = add nsw i64 %v64, 1
  store i64 %v109, ptr %v61
  br label %b62
b63:
  %v111 = mul i64 %v70, -16
  %v112 = add i64 %v69, %v111
  %v113 = icmp slt i64 0, %v112
  br i1 %v113, label %b114, label %b115
b114:
  store i64 0, ptr %v116
  %v128 = mul i64 %v70, 14080
  %v131 = getelementptr i8, ptr %v60, i64 %v128
  %v136 = icmp sle i64 8, %v112
  %v139 = mul i64 %v69, 8
  %v141 = getelementptr i8, ptr %v96, i64 %v139
  %v145 = ashr i64 %v69, 3
  %v146 = mul i64 %v70, -2
  %v147 = add i64 %v145, %v146
  %v154 = mul i64 %v70, 128
  %v156 = getelementptr i8, ptr %v96, i64 %v154
  %v162 = mul i64 %v70, 13952
  %v163 = getelementptr i8, ptr %v60, i64 %v139
  %v164 = getelementptr i8, ptr %v163, i64 %v162
  br label %b117
b117:
  %v119 = load i64, ptr %v116
  %v120 = icmp sge i64 %v119, 110
  br i1 %v120, label %b118, label %b121
b121:
  store i64 0, ptr %v122
  %v129 = mul i64 %v119, 128
  %v132 = getelementptr i8, ptr %v131, i64 %v129
  br label %b123
b123:
  %v125 = load i64, ptr %v122
  %v126 = icmp sge i64 %v125, 1
  br i1 %v126, label %b124, label %b127
b127:
  %v130 = mul i64 %v125, 128
  %v133 = getelementptr i8, ptr %v132, i64 %v130
  store <16 x double> splat (double 0x0000000000000000), ptr %v133, align 1
  %v134 = add nsw i64 %v125, 1
  store i64 %v134, ptr %v122
  br label %b123
b124:
  br i1 %v136, label %b137, label %b138
b137:
  %v140 = mul i64 %v119, 720
  %v142 = getelementptr i8, ptr %v141, i64 %v140
  %v143 = getelementptr i8, ptr %v142, i64 -64
  %v144 = load <8 x double>, ptr %v143, align 1
  store i64 0, ptr %v148
  %v157 = getelementptr i8, ptr %v156, i64 %v140
  br label %b149
b149:
  %v151 = load i64, ptr %v148
  %v152 = icmp sge i64 %v151, %v147
  br i1 %v152, label %b150, label %b153
b153:
  %v155 = mul i64 %v151, 64
  %v158 = getelementptr i8, ptr %v157, i64 %v155
  %v159 = load <8 x double>, ptr %v158, align 1
  %v160 = getelementptr i8, ptr %v132, i64 %v155
  store <8 x double> %v159, ptr %v160, align 1
  %v161 = add nsw i64 %v151, 1
  store i64 %v161, ptr %v148
  br label %b149
b150:
  %v165 = getelementptr i8, ptr %v164, i64 %v129
  %v166 = getelementptr i8, ptr %v165, i64 -64
  store <8 x double> %v144, ptr %v166, align 1
  br label %b135
b167:
  br label %b138
b138:
  store i64 0, ptr %v168
  %v182 = mul i64 %v119, 720
  %v184 = getelementptr i8, ptr %v156, i64 %v182
  br label %b169
b169:
  %v171 = load i64, ptr %v168
  %v172 = icmp sge i64 %v171, %v112
  br i1 %v172, label %b170, label %b173
b173:
  %v175 = mul i64 %v171, -1
  %v176 = add i64 %v112, %v175
  %v177 = call i64 @llvm.smin.i64(i64 8, i64 %v176)
  %v178 = trunc i64 %v177 to i32
  %v179 = insertelement <1 x i32> poison, i32 %v178, i32 0
  %v180 = shufflevector <1 x i32> %v179, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v181 = icmp slt <8 x i32> %v174, %v180
  %v183 = mul i64 %v171, 8
  %v185 = getelementptr i8, ptr %v184, i64 %v183
  %v186 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v185, i32 1, <8 x i1> %v181, <8 x double> zeroinitializer)
  %v187 = getelementptr i8, ptr %v132, i64 %v183
  call void @llvm.masked.store.v8f64.p0(<8 x double> %v186, ptr %v187, i32 1, <8 x i1> %v181)
  %v188 = add nsw i64 %v171, 8
  store i64 %v188, ptr %v168
  br label %b169
b170:
  br label %b135
b135:
  %v189 = add nsw i64 %v119, 1
  store i64 %v189, ptr %v116
  br label %b117
b118:
  br label %b110
b190:
  br label %b115
b115:
  br label %b110
b110:
  %v207 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v205, i64 %v206, ptr %v47)
  %v208 = icmp eq i64 %v207, 0
  br i1 %v208, label %b209, label %b210, !prof !0
b209:
  %v211 = call i1 @thalweg_claim(i64 %a1, i64 %v25)
  br i1 %v211, label %b212, label %b213
b212:
  %v214 = inttoptr i64 %a1 to ptr
  store atomic i64 -3, ptr %v214 release, align 8
  br label %b213
b213:
  store i64 -3, ptr %v0
  br label %b2
b215:
  br label %b210
b210:
  %v216 = inttoptr i64 %v207 to ptr
  %v217 = getelementptr i8, ptr %v216, i64 64
  %v218 = mul i64 %v70, 16
  %v219 = sub i64 %v69, %v218
  %v220 = icmp sge i64 %v219, 1
  %v221 = zext i1 %v220 to i64
  %v222 = add i64 %v70, %v221
  store i64 0, ptr %v223
  br label %b224
b224:
  %v226 = load i64, ptr %v223
  %v227 = icmp sge i64 %v226, %v222
  br i1 %v227, label %b225, label %b228
b228:
  store i64 0, ptr %v229
  %v343 = mul i64 %v226, 14080
  %v345 = getelementptr i8, ptr %v60, i64 %v343
  %v421 = mul i64 %v226, 128
  %v423 = getelementptr i8, ptr %v217, i64 %v421
  br label %b230
b230:
  %v232 = load i64, ptr %v229
  %v233 = icmp sge i64 %v232, 8
  br i1 %v233, label %b231, label %b234
b234:
  store <8 x double> splat (double 0x0000000000000000), ptr %v235
  store <8 x double> splat (double 0x0000000000000000), ptr %v236
  store <8 x double> splat (double 0x0000000000000000), ptr %v237
  store <8 x double> splat (double 0x0000000000000000), ptr %v238
  store <8 x double> splat (double 0x0000000000000000), ptr %v239
  store <8 x double> splat (double 0x0000000000000000), ptr %v240
  store <8 x double> splat (double 0x0000000000000000), ptr %v241
  store <8 x double> splat (double 0x0000000000000000), ptr %v242
  store <8 x double> splat (double 0x0000000000000000), ptr %v243
  store <8 x double> splat (double 0x0000000000000000), ptr %v244
  store <8 x double> splat (double 0x0000000000000000), ptr %v245
  store <8 x double> splat (double 0x0000000000000000), ptr %v246
  store <8 x double> splat (double 0x0000000000000000), ptr %v247
  store <8 x double> splat (double 0x0000000000000000), ptr %v248
  store <8 x double> splat (double 0x0000000000000000), ptr %v249
  store <8 x double> splat (double 0x0000000000000000), ptr %v250
  store <8 x double> splat (double 0x0000000000000000), ptr %v251
  store <8 x double> splat (double 0x0000000000000000), ptr %v252
  store <8 x double> splat (double 0x0000000000000000), ptr %v253
  store <8 x double> splat (double 0x0000000000000000), ptr %v254
  store <8 x double> splat (double 0x0000000000000000), ptr %v255
  store <8 x double> splat (double 0x0000000000000000), ptr %v256
  store <8 x double> splat (double 0x0000000000000000), ptr %v257
  store <8 x double> splat (double 0x0000000000000000), ptr %v258
  store i64 0, ptr %v259
  %v289 = mul i64 %v232, 10560
  %v291 = getelementptr i8, ptr %v14, i64 %v289
  %v304 = mul i64 %v232, 12
  %v305 = add i64 %v304, 6
  %v306 = call i64 @llvm.smin.i64(i64 %v305, i64 89)
  %v307 = mul i64 %v306, 880
  %v308 = getelementptr i8, ptr %v14, i64 %v307
  %v311 = add i64 %v304, 7
  %v312 = call i64 @llvm.smin.i64(i64 %v311, i64 89)
  %v313 = mul i64 %v312, 880
  %v314 = getelementptr i8, ptr %v14, i64 %v313
  %v317 = add i64 %v304, 8
  %v318 = call i64 @llvm.smin.i64(i64 %v317, i64 89)
  %v319 = mul i64 %v318, 880
  %v320 = getelementptr i8, ptr %v14, i64 %v319
  %v323 = add i64 %v304, 9
  %v324 = call i64 @llvm.smin.i64(i64 %v323, i64 89)
  %v325 = mul i64 %v324, 880
  %v326 = getelementptr i8, ptr %v14, i64 %v325
  %v329 = add i64 %v304, 10
  %v330 = call i64 @llvm.smin.i64(i64 %v329, i64 89)
  %v331 = mul i64 %v330, 880
  %v332 = getelementptr i8, ptr %v14, i64 %v331
  %v335 = add i64 %v304, 11
  %v336 = call i64 @llvm.smin.i64(i64 %v335, i64 89)
  %v337 = mul i64 %v336, 880
  %v338 = getelementptr i8, ptr %v14, i64 %v337
  br label %b260
b260:
  %v262 = load i64, ptr %v259
  %v263 = icmp sge i64 %v262, 110
  br i1 %v263, label %b261, label %b264
b264:
  %v265 = load <8 x double>, ptr %v235
  %v266 = load <8 x double>, ptr %v236
  %v267 = load <8 x double>, ptr %v237
  %v268 = load <8 x double>, ptr %v238
  %v269 = load <8 x double>, ptr %v239
  %v270 = load <8 x double>, ptr %v240
  %v271 = load <8 x double>, ptr %v241
  %v272 = load <8 x double>, ptr %v242
  %v273 = load <8 x double>, ptr %v243
  %v274 = load <8 x double>, ptr %v244
  %v275 = load <8 x double>, ptr %v245
  %v276 = load <8 x double>, ptr %v246
  %v277 = load <8 x double>, ptr %v247
  %v278 = load <8 x double>, ptr %v248
  %v279 = load <8 x double>, ptr %v249
  %v280 = load <8 x double>, ptr %v250
  %v281 = load <8 x double>, ptr %v251
  %v282 = load <8 x double>, ptr %v252
  %v283 = load <8 x double>, ptr %v253
  %v284 = load <8 x double>, ptr %v254
  %v285 = load <8 x double>, ptr %v255
  %v286 = load <8 x double>, ptr %v256
  %v287 = load <8 x double>, ptr %v257
  %v288 = load <8 x double>, ptr %v258
  %v290 = mul i64 %v262, 8
  %v292 = getelementptr i8, ptr %v291, i64 %v290
  %v293 = load double, ptr %v292, align 1
  %v294 = getelementptr i8, ptr %v292, i64 880
  %v295 = load double, ptr %v294, align 1
  %v296 = getelementptr i8, ptr %v292, i64 1760
  %v297 = load double, ptr %v296, align 1
  %v298 = getelementptr i8, ptr %v292, i64 2640
  %v299 = load double, ptr %v298, align 1
  %v300 = getelementptr i8, ptr %v292, i64 3520
  %v301 = load double, ptr %v300, align 1
  %v302 = getelementptr i8, ptr %v292, i64 4400
  %v303 = load double, ptr %v302, align 1
  %v309 = getelementptr i8, ptr %v308, i64 %v290
  %v310 = load double, ptr %v309, align 1
  %v315 = getelementptr i8, ptr %v314, i64 %v290
  %v316 = load double, ptr %v315, align 1
  %v321 = getelementptr i8, ptr %v320, i64 %v290
  %v322 = load double, ptr %v321, align 1
  %v327 = getelementptr i8, ptr %v326, i64 %v290
  %v328 = load double, ptr %v327, align 1
  %v333 = getelementptr i8, ptr %v332, i64 %v290
  %v334 = load double, ptr %v333, align 1
  %v339 = getelementptr i8, ptr %v338, i64 %v290
  %v340 = load double, ptr %v339, align 1
  %v341 = insertelement <1 x double> poison, double %v293, i32 0
  %v342 = shufflevector <1 x double> %v341, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v344 = mul i64 %v262, 128
  %v346 = getelementptr i8, ptr %v345, i64 %v344
  %v347 = load <8 x double>, ptr %v346, align 1
  %v348 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v342, <8 x double> %v347, <8 x double> %v265)
  store <8 x double> %v348, ptr %v235
  %v349 = getelementptr i8, ptr %v346, i64 64
  %v350 = load <8 x double>, ptr %v349, align 1
  %v351 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v342, <8 x double> %v350, <8 x double> %v266)
  store <8 x double> %v351, ptr %v236
  %v352 = insertelement <1 x double> poison, double %v295, i32 0
  %v353 = shufflevector <1 x double> %v352, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v354 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v353, <8 x double> %v347, <8 x double> %v267)
  store <8 x double> %v354, ptr %v237
  %v355 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v353, <8 x double> %v350, <8 x double> %v268)
  store <8 x double> %v355, ptr %v238
  %v356 = insertelement <1 x double> poison, double %v297, i32 0
  %v357 = shufflevector <1 x double> %v356, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v358 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v357, <8 x double> %v347, <8 x double> %v269)
  store <8 x double> %v358, ptr %v239
  %v359 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v357, <8 x double> %v350, <8 x double> %v270)
  store <8 x double> %v359, ptr %v240
  %v360 = insertelement <1 x double> poison, double %v299, i32 0
  %v361 = shufflevector <1 x double> %v360, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v362 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v361, <8 x double> %v347, <8 x double> %v271)
  store <8 x double> %v362, ptr %v241
  %v363 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v361, <8 x double> %v350, <8 x double> %v272)
  store <8 x double> %v363, ptr %v242
  %v364 = insertelement <1 x double> poison, double %v301, i32 0
  %v365 = shufflevector <1 x double> %v364, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v366 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v365, <8 x double> %v347, <8 x double> %v273)
  store <8 x double> %v366, ptr %v243
  %v367 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v365, <8 x double> %v350, <8 x double> %v274)
  store <8 x double> %v367, ptr %v244
  %v368 = insertelement <1 x double> poison, double %v303, i32 0
  %v369 = shufflevector <1 x double> %v368, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v370 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v369, <8 x double> %v347, <8 x double> %v275)
  store <8 x double> %v370, ptr %v245
  %v371 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v369, <8 x double> %v350, <8 x double> %v276)
  store <8 x double> %v371, ptr %v246
  %v372 = insertelement <1 x double> poison, double %v310, i32 0
  %v373 = shufflevector <1 x double> %v372, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v374 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v373, <8 x double> %v347, <8 x double> %v277)
  store <8 x double> %v374, ptr %v247
  %v375 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v373, <8 x double> %v350, <8 x double> %v278)
  store <8 x double> %v375, ptr %v248
  %v376 = insertelement <1 x double> poison, double %v316, i32 0
  %v377 = shufflevector <1 x double> %v376, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v378 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v377, <8 x double> %v347, <8 x double> %v279)
  store <8 x double> %v378, ptr %v249
  %v379 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v377, <8 x double> %v350, <8 x double> %v280)
  store <8 x double> %v379, ptr %v250
  %v380 = insertelement <1 x double> poison, double %v322, i32 0
  %v381 = shufflevector <1 x double> %v380, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v382 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v381, <8 x double> %v347, <8 x double> %v281)
  store <8 x double> %v382, ptr %v251
  %v383 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v381, <8 x double> %v350, <8 x double> %v282)
  store <8 x double> %v383, ptr %v252
  %v384 = insertelement <1 x double> poison, double %v328, i32 0
  %v385 = shufflevector <1 x double> %v384, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v386 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v385, <8 x double> %v347, <8 x double> %v283)
  store <8 x double> %v386, ptr %v253
  %v387 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v385, <8 x double> %v350, <8 x double> %v284)
  store <8 x double> %v387, ptr %v254
  %v388 = insertelement <1 x double> poison, double %v334, i32 0
  %v389 = shufflevector <1 x double> %v388, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v390 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v389, <8 x double> %v347, <8 x double> %v285)
  store <8 x double> %v390, ptr %v255
  %v391 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v389, <8 x double> %v350, <8 x double> %v286)
  store <8 x double> %v391, ptr %v256
  %v392 = insertelement <1 x double> poison, double %v340, i32 0
  %v393 = shufflevector <1 x double> %v392, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v394 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v393, <8 x double> %v347, <8 x double> %v287)
  store <8 x double> %v394, ptr %v257
  %v395 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v393, <8 x double> %v350, <8 x double> %v288)
  store <8 x double> %v395, ptr %v258
  %v396 = add nsw i64 %v262, 1
  store i64 %v396, ptr %v259
  br label %b260
b261:
  %v397 = load <8 x double>, ptr %v235
  %v398 = load <8 x double>, ptr %v236
  %v399 = load <8 x double>, ptr %v237
  %v400 = load <8 x double>, ptr %v238
  %v401 = load <8 x double>, ptr %v239
  %v402 = load <8 x double>, ptr %v240
  %v403 = load <8 x double>, ptr %v241
  %v404 = load <8 x double>, ptr %v242
  %v405 = load <8 x double>, ptr %v243
  %v406 = load <8 x double>, ptr %v244
  %v407 = load <8 x double>, ptr %v245
  %v408 = load <8 x double>, ptr %v246
  %v409 = load <8 x double>, ptr %v247
  %v410 = load <8 x double>, ptr %v248
  %v411 = load <8 x double>, ptr %v249
  %v412 = load <8 x double>, ptr %v250
  %v413 = load <8 x double>, ptr %v251
  %v414 = load <8 x double>, ptr %v252
  %v415 = load <8 x double>, ptr %v253
  %v416 = load <8 x double>, ptr %v254
  %v417 = load <8 x double>, ptr %v255
  %v418 = load <8 x double>, ptr %v256
  %v419 = load <8 x double>, ptr %v257
  %v420 = load <8 x double>, ptr %v258
  %v422 = mul i64 %v232, 4608
  %v424 = getelementptr i8, ptr %v423, i64 %v422
  store <8 x double> %v397, ptr %v424, align 1
  %v425 = getelementptr i8, ptr %v424, i64 64
  store <8 x double> %v398, ptr %v425, align 1
  %v426 = getelementptr i8, ptr %v424, i64 384
  store <8 x double> %v399, ptr %v426, align 1
  %v427 = getelementptr i8, ptr %v424, i64 448
  store <8 x double> %v400, ptr %v427, align 1
  %v428 = getelementptr i8, ptr %v424, i64 768
  store <8 x double> %v401, ptr %v428, align 1
  %v429 = getelementptr i8, ptr %v424, i64 832
  store <8 x double> %v402, ptr %v429, align 1
  %v430 = getelementptr i8, ptr %v424, i64 1152
  store <8 x double> %v403, ptr %v430, align 1
  %v431 = getelementptr i8, ptr %v424, i64 1216
  store <8 x double> %v404, ptr %v431, align 1
  %v432 = getelementptr i8, ptr %v424, i64 1536
  store <8 x double> %v405, ptr %v432, align 1
  %v433 = getelementptr i8, ptr %v424, i64 1600
  store <8 x double> %v406, ptr %v433, align 1
  %v434 = getelementptr i8, ptr %v424, i64 1920
  store <8 x double> %v407, ptr %v434, align 1
  %v435 = getelementptr i8, ptr %v424, i64 1984
  store <8 x double> %v408, ptr %v435, align 1
  %v436 = getelementptr i8, ptr %v424, i64 2304
  store <8 x double> %v409, ptr %v436, align 1
  %v437 = getelementptr i8, ptr %v424, i64 2368
  store <8 x double> %v410, ptr %v437, align 1
  %v438 = getelementptr i8, ptr %v424, i64 2688
  store <8 x double> %v411, ptr %v438, align 1
  %v439 = getelementptr i8, ptr %v424, i64 2752
  store <8 x double> %v412, ptr %v439, align 1
  %v440 = getelementptr i8, ptr %v424, i64 3072
  store <8 x double> %v413, ptr %v440, align 1
  %v441 = getelementptr i8, ptr %v424, i64 3136
  store <8 x double> %v414, ptr %v441, align 1
  %v442 = getelementptr i8, ptr %v424, i64 3456
  store <8 x double> %v415, ptr %v442, align 1
  %v443 = getelementptr i8, ptr %v424, i64 3520
  store <8 x double> %v416, ptr %v443, align 1
  %v444 = getelementptr i8, ptr %v424, i64 3840
  store <8 x double> %v417, ptr %v444, align 1
  %v445 = getelementptr i8, ptr %v424, i64 3904
  store <8 x double> %v418, ptr %v445, align 1
  %v446 = getelementptr i8, ptr %v424, i64 4224
  store <8 x double> %v419, ptr %v446, align 1
  %v447 = getelementptr i8, ptr %v424, i64 4288
  store <8 x double> %v420, ptr %v447, align 1
  %v448 = add nsw i64 %v232, 1
  store i64 %v448, ptr %v229
  br label %b230
b231:
  %v449 = add nsw i64 %v226, 1
  store i64 %v449, ptr %v223
  br label %b224
b225:
  store i64 0, ptr %v450
  %v456 = mul i64 %v69, 8
  %v458 = getelementptr i8, ptr %v217, i64 %v456
  %v463 = getelementptr i8, ptr %v10, i64 %v92
  %v464 = getelementptr i8, ptr %v463, i64 %v456
  %v472 = ashr i64 %v69, 5
  %v490 = mul i64 %v472, 32
  %v491 = ashr i64 %v69, 3
  %v492 = mul i64 %v491, 8
  br label %b451
b451:
  %v453 = load i64, ptr %v450
  %v454 = icmp sge i64 %v453, 90
  br i1 %v454, label %b452, label %b455
b455:
  %v457 = mul i64 %v453, 384
  %v459 = getelementptr i8, ptr %v458, i64 %v457
  %v460 = getelementptr i8, ptr %v459, i64 -64
  %v461 = load <8 x double>, ptr %v460, align 1
  %v462 = mul i64 %v453, 720
  %v465 = getelementptr i8, ptr %v464, i64 %v462
  %v466 = getelementptr i8, ptr %v465, i64 -64
  %v467 = load <8 x double>, ptr %v466, align 1
  %v470 = fmul <8 x double> %v469, %v467
  %v471 = fadd <8 x double> %v461, %v470
  store i64 0, ptr %v473
  %v480 = getelementptr i8, ptr %v217, i64 %v457
  %v483 = getelementptr i8, ptr %v463, i64 %v462
  br label %b474
b474:
  %v476 = load i64, ptr %v473
  %v477 = icmp sge i64 %v476, %v472
  br i1 %v477, label %b475, label %b478
b478:
  %v479 = mul i64 %v476, 256
  %v481 = getelementptr i8, ptr %v480, i64 %v479
  %v482 = load <32 x double>, ptr %v481, align 1
  %v484 = getelementptr i8, ptr %v483, i64 %v479
  %v485 = load <32 x double>, ptr %v484, align 1
  %v487 = fmul <32 x double> %v486, %v485
  %v488 = fadd <32 x double> %v482, %v487
  store <32 x double> %v488, ptr %v484, align 1
  %v489 = add nsw i64 %v476, 1
  store i64 %v489, ptr %v473
  br label %b474
b475:
  store i64 %v490, ptr %v493
  br label %b494
b494:
  %v496 = load i64, ptr %v493
  %v497 = icmp sge i64 %v496, %v492
  br i1 %v497, label %b495, label %b498
b498:
  %v499 = mul i64 %v496, 8
  %v500 = getelementptr i8, ptr %v480, i64 %v499
  %v501 = load <8 x double>, ptr %v500, align 1
  %v502 = getelementptr i8, ptr %v483, i64 %v499
  %v503 = load <8 x double>, ptr %v502, align 1
  %v504 = fmul <8 x double> %v469, %v503
  %v505 = fadd <8 x double> %v501, %v504
  store <8 x double> %v505, ptr %v502, align 1
  %v506 = add nsw i64 %v496, 8
  store i64 %v506, ptr %v493
  br label %b494
b495:
  store <8 x double> %v471, ptr %v466, align 1
  %v507 = add nsw i64 %v453, 1
  store i64 %v507, ptr %v450
  br label %b451
b452:
  %v508 = add nsw i64 %v22, 1
  store i64 %v508, ptr %v19
  br label %b20
b21:
  br label %b2
b2:
  %v509 = load i64, ptr %v48
  %v510 = icmp ne i64 %v509, 0
  br i1 %v510, label %b511, label %b512
b511:
  call void @thalweg_release(i64 %v509)
  br label %b512
b512:
  %v513 = load i64, ptr %v205
  %v514 = icmp ne i64 %v513, 0
  br i1 %v514, label %b515, label %b516
b515:
  call void @thalweg_release(i64 %v513)
  br label %b516
b516:
  call void @thalweg_release_spares(ptr %v47)
  %v517 = load i64, ptr %v0
  ret i64 %v517
b518:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
