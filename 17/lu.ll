declare i64 @thalweg_poll(i64)
declare i64 @llvm.smax.i64(i64, i64)
declare {i64, i1} @llvm.umul.with.overflow.i64(i64, i64)
@thalweg_memory = external global i64
declare i64 @thalweg_acquire(i64, ptr, i64, ptr)
declare i1 @thalweg_claim(i64, i64)
declare i64 @llvm.smin.i64(i64, i64)
declare void @llvm.masked.store.v8f64.p0(<8 x double>, ptr, i32, <8 x i1>)
declare double @llvm.fma.f64(double, double, double)
declare <8 x double> @llvm.fma.v8f64(<8 x double>, <8 x double>, <8 x double>)
declare <8 x double> @llvm.masked.load.v8f64.p0(ptr, i32, <8 x i1>, <8 x double>)
declare void @thalweg_set_aside(ptr, ptr)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
declare void @thalweg_release_spares(ptr)
declare void @thalweg_release(i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v37 = alloca i1
  %v43 = alloca i64
  %v68 = alloca [8 x i64]
  store [8 x i64] zeroinitializer, ptr %v68
  %v69 = alloca i64
  store i64 0, ptr %v69
  %v86 = alloca i64
  %v99 = alloca i64
  %v116 = alloca double
  %v117 = alloca i64
  %v146 = alloca double
  %v189 = alloca i64
  %v207 = alloca i64
  %v247 = alloca [3 x i64], align 64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = getelementptr i8, ptr %v3, i64 88
  %v5 = load i64, ptr %v4
  %v6 = inttoptr i64 %v5 to ptr
  %v7 = getelementptr i8, ptr %v3, i64 80
  %v8 = load i64, ptr %v7
  %v9 = add i64 %a0, 80
  %v10 = inttoptr i64 %v9 to ptr
  %v11 = getelementptr i8, ptr %v10, i64 16
  %v12 = load i64, ptr %v11
  %v13 = getelementptr i8, ptr %v10, i64 24
  %v14 = load i64, ptr %v13
  %v15 = inttoptr i64 %v12 to ptr
  %v16 = load i64, ptr %v15
  %v17 = inttoptr i64 %v14 to ptr
  %v18 = load i64, ptr %v17
  %v19 = getelementptr i8, ptr %v15, i64 8
  %v20 = load i64, ptr %v19
  %v21 = getelementptr i8, ptr %v17, i64 8
  %v22 = load i64, ptr %v21
  %v23 = icmp eq i64 %v16, 22
  %v24 = and i1 true, %v23
  %v25 = icmp eq i64 %v18, 176
  %v26 = icmp slt i64 22, 2
  %v27 = or i1 %v25, %v26
  %v28 = icmp eq i64 484, 0
  %v29 = or i1 %v27, %v28
  %v30 = and i1 %v24, %v29
  %v31 = icmp eq i64 %v20, 22
  %v32 = and i1 %v30, %v31
  %v33 = icmp eq i64 %v22, 8
  %v34 = or i1 %v33, %v26
  %v35 = or i1 %v34, %v28
  %v36 = and i1 %v32, %v35
  store i1 %v36, ptr %v37
  %v38 = load i1, ptr %v37
  %v39 = xor i1 %v38, -1
  br i1 %v39, label %b40, label %b41, !prof !0
b40:
  ret i64 -1
b42:
  br label %b41
b41:
  store i64 0, ptr %v43
  %v105 = trunc <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7> to <8 x i32>
  %v248 = getelementptr i8, ptr %v247, i64 8
  %v249 = getelementptr i8, ptr %v247, i64 16
  %v265 = ptrtoint ptr %v247 to i64
  br label %b44
b44:
  %v46 = load i64, ptr %v43
  %v47 = icmp sge i64 %v46, 22
  br i1 %v47, label %b45, label %b48
b48:
  %v49 = load i64, ptr %v1
  %v50 = sub i64 %v49, 119
  store i64 %v50, ptr %v1
  %v51 = load i64, ptr %v1
  %v52 = icmp slt i64 %v51, 0
  br i1 %v52, label %b53, label %b54, !prof !0
b53:
  store i64 524288, ptr %v1
  %v55 = call i64 @thalweg_poll(i64 %a0)
  %v56 = icmp slt i64 %v55, 0
  br i1 %v56, label %b57, label %b58
b57:
  store i64 %v55, ptr %v0
  br label %b2
b59:
  br label %b58
b58:
  br label %b54
b54:
  %v60 = call i64 @llvm.smax.i64(i64 0, i64 %v46)
  %v61 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 %v60)
  %v62 = extractvalue {i64, i1} %v61, 0
  %v63 = extractvalue {i64, i1} %v61, 1
  %v64 = xor i1 %v63, -1
  %v65 = icmp sge i64 %v60, 0
  %v66 = and i1 %v64, %v65
  %v67 = and i1 true, %v66
  %v70 = select i1 %v67, i64 %v62, i64 -1
  %v71 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v69, i64 %v70, ptr %v68)
  %v72 = icmp eq i64 %v71, 0
  br i1 %v72, label %b73, label %b74, !prof !0
b73:
  %v75 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v75, label %b76, label %b77
b76:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b77
b77:
  store i64 -3, ptr %v0
  br label %b2
b78:
  br label %b74
b74:
  %v79 = inttoptr i64 %v71 to ptr
  %v80 = getelementptr i8, ptr %v79, i64 64
  %v82 = icmp sle i64 8, %v46
  br i1 %v82, label %b83, label %b84
b83:
  %v85 = ashr i64 %v46, 3
  store i64 0, ptr %v86
  br label %b87
b87:
  %v89 = load i64, ptr %v86
  %v90 = icmp sge i64 %v89, %v85
  br i1 %v90, label %b88, label %b91
b91:
  %v92 = mul i64 %v89, 64
  %v93 = getelementptr i8, ptr %v80, i64 %v92
  store <8 x double> splat (double 0x0000000000000000), ptr %v93, align 1
  %v94 = add nsw i64 %v89, 1
  store i64 %v94, ptr %v86
  br label %b87
b88:
  %v95 = mul i64 %v46, 8
  %v96 = getelementptr i8, ptr %v80, i64 %v95
  %v97 = getelementptr i8, ptr %v96, i64 -64
  store <8 x double> splat (double 0x0000000000000000), ptr %v97, align 1
  br label %b81
b98:
  br label %b84
b84:
  store i64 0, ptr %v99
  br label %b100
b100:
  %v102 = load i64, ptr %v99
  %v103 = icmp sge i64 %v102, %v46
  br i1 %v103, label %b101, label %b104
b104:
  %v106 = mul i64 %v102, -1
  %v107 = add i64 %v46, %v106
  %v108 = call i64 @llvm.smin.i64(i64 8, i64 %v107)
  %v109 = trunc i64 %v108 to i32
  %v110 = insertelement <1 x i32> poison, i32 %v109, i32 0
  %v111 = shufflevector <1 x i32> %v110, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v112 = icmp slt <8 x i32> %v105, %v111
  %v113 = mul i64 %v102, 8
  %v114 = getelementptr i8, ptr %v80, i64 %v113
  call void @llvm.masked.store.v8f64.p0(<8 x double> splat (double 0x0000000000000000), ptr %v114, i32 1, <8 x i1> %v112)
  %v115 = add nsw i64 %v102, 8
  store i64 %v115, ptr %v99
  br label %b100
b101:
  br label %b81
b81:
  store double 0x0000000000000000, ptr %v116
  store i64 0, ptr %v117
  %v135 = mul i64 %v46, 176
  %v137 = getelementptr i8, ptr %v6, i64 %v135
  %v176 = mul i64 %v46, 8
  %v178 = getelementptr i8, ptr %v6, i64 %v176
  %v182 = getelementptr i8, ptr %v80, i64 %v176
  %v183 = getelementptr i8, ptr %v182, i64 -64
  br label %b118
b118:
  %v120 = load i64, ptr %v117
  %v121 = icmp sge i64 %v120, %v46
  br i1 %v121, label %b119, label %b122
b122:
  %v123 = load double, ptr %v116
  %v124 = load i64, ptr %v1
  %v125 = sub i64 %v124, 64
  store i64 %v125, ptr %v1
  %v126 = load i64, ptr %v1
  %v127 = icmp slt i64 %v126, 0
  br i1 %v127, label %b128, label %b129, !prof !0
b128:
  store i64 524288, ptr %v1
  %v130 = call i64 @thalweg_poll(i64 %a0)
  %v131 = icmp slt i64 %v130, 0
  br i1 %v131, label %b132, label %b133
b132:
  store i64 %v130, ptr %v0
  br label %b2
b134:
  br label %b133
b133:
  br label %b129
b129:
  %v136 = mul i64 %v120, 8
  %v138 = getelementptr i8, ptr %v137, i64 %v136
  %v139 = load double, ptr %v138, align 1
  %v140 = fsub double %v139, %v123
  store double %v140, ptr %v138, align 1
  %v141 = mul i64 %v120, 184
  %v142 = getelementptr i8, ptr %v6, i64 %v141
  %v143 = load double, ptr %v142, align 1
  %v144 = fdiv double %v140, %v143
  store double %v144, ptr %v138, align 1
  %v147 = add i64 %v120, 1
  %v148 = icmp slt i64 %v147, %v46
  br i1 %v148, label %b149, label %b150
b149:
  %v151 = getelementptr i8, ptr %v142, i64 8
  %v152 = load double, ptr %v151, align 1
  %v153 = getelementptr i8, ptr %v80, i64 %v136
  %v154 = getelementptr i8, ptr %v153, i64 8
  %v155 = load double, ptr %v154, align 1
  %v156 = call double @llvm.fma.f64(double %v144, double %v152, double %v155)
  store double %v156, ptr %v146
  br label %b145
b157:
  br label %b150
b150:
  store double 0x0000000000000000, ptr %v146
  br label %b145
b145:
  %v158 = load double, ptr %v146
  %v160 = mul i64 %v120, -1
  %v161 = add i64 %v46, %v160
  %v162 = ashr i64 %v161, 3
  %v163 = mul i64 %v162, 8
  %v164 = sub i64 %v161, %v163
  %v165 = icmp sge i64 %v164, 2
  %v166 = zext i1 %v165 to i64
  %v167 = add i64 %v162, %v166
  %v168 = mul i64 %v167, -8
  %v169 = add i64 %v46, %v168
  %v170 = call i64 @llvm.smax.i64(i64 0, i64 %v169)
  %v171 = mul i64 %v170, -1
  %v172 = add i64 %v46, %v171
  %v173 = icmp sle i64 8, %v172
  br i1 %v173, label %b174, label %b175
b174:
  %v177 = mul i64 %v120, 176
  %v179 = getelementptr i8, ptr %v178, i64 %v177
  %v180 = getelementptr i8, ptr %v179, i64 -64
  %v181 = load <8 x double>, ptr %v180, align 1
  %v184 = load <8 x double>, ptr %v183, align 1
  %v185 = insertelement <1 x double> poison, double %v144, i32 0
  %v186 = shufflevector <1 x double> %v185, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v187 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v186, <8 x double> %v181, <8 x double> %v184)
  %v188 = ashr i64 %v172, 3
  store i64 0, ptr %v189
  %v195 = mul i64 %v170, 8
  %v197 = getelementptr i8, ptr %v6, i64 %v177
  %v198 = getelementptr i8, ptr %v197, i64 %v195
  %v201 = getelementptr i8, ptr %v80, i64 %v195
  br label %b190
b190:
  %v192 = load i64, ptr %v189
  %v193 = icmp sge i64 %v192, %v188
  br i1 %v193, label %b191, label %b194
b194:
  %v196 = mul i64 %v192, 64
  %v199 = getelementptr i8, ptr %v198, i64 %v196
  %v200 = load <8 x double>, ptr %v199, align 1
  %v202 = getelementptr i8, ptr %v201, i64 %v196
  %v203 = load <8 x double>, ptr %v202, align 1
  %v204 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v186, <8 x double> %v200, <8 x double> %v203)
  store <8 x double> %v204, ptr %v202, align 1
  %v205 = add nsw i64 %v192, 1
  store i64 %v205, ptr %v189
  br label %b190
b191:
  store <8 x double> %v187, ptr %v183, align 1
  br label %b159
b206:
  br label %b175
b175:
  store i64 %v170, ptr %v207
  %v220 = mul i64 %v120, 176
  %v222 = getelementptr i8, ptr %v6, i64 %v220
  %v227 = insertelement <1 x double> poison, double %v144, i32 0
  %v228 = shufflevector <1 x double> %v227, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b208
b208:
  %v210 = load i64, ptr %v207
  %v211 = icmp sge i64 %v210, %v46
  br i1 %v211, label %b209, label %b212
b212:
  %v213 = mul i64 %v210, -1
  %v214 = add i64 %v46, %v213
  %v215 = call i64 @llvm.smin.i64(i64 8, i64 %v214)
  %v216 = trunc i64 %v215 to i32
  %v217 = insertelement <1 x i32> poison, i32 %v216, i32 0
  %v218 = shufflevector <1 x i32> %v217, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v219 = icmp slt <8 x i32> %v105, %v218
  %v221 = mul i64 %v210, 8
  %v223 = getelementptr i8, ptr %v222, i64 %v221
  %v224 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v223, i32 1, <8 x i1> %v219, <8 x double> zeroinitializer)
  %v225 = getelementptr i8, ptr %v80, i64 %v221
  %v226 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v225, i32 1, <8 x i1> %v219, <8 x double> zeroinitializer)
  %v229 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v228, <8 x double> %v224, <8 x double> %v226)
  call void @llvm.masked.store.v8f64.p0(<8 x double> %v229, ptr %v225, i32 1, <8 x i1> %v219)
  %v230 = add nsw i64 %v210, 8
  store i64 %v230, ptr %v207
  br label %b208
b209:
  br label %b159
b159:
  store double %v158, ptr %v116
  %v231 = add nsw i64 %v120, 1
  store i64 %v231, ptr %v117
  br label %b118
b119:
  %v232 = load double, ptr %v116
  %v233 = load i64, ptr %v69
  %v234 = icmp ne i64 %v233, 0
  %v235 = and i64 %v233, 1
  %v236 = icmp eq i64 %v235, 0
  %v237 = and i1 %v234, %v236
  br i1 %v237, label %b238, label %b239
b238:
  %v240 = inttoptr i64 %v233 to ptr
  %v241 = getelementptr i8, ptr %v240, i64 8
  %v242 = load i64, ptr %v241
  %v243 = sub i64 %v242, 1
  %v244 = icmp uge i64 %v243, 4194304
  br i1 %v244, label %b245, label %b246, !prof !0
b245:
  call void @thalweg_set_aside(ptr %v69, ptr %v68)
  br label %b246
b246:
  br label %b239
b239:
  store ptr %v6, ptr %v247
  store i64 %v8, ptr %v248
  store i64 %v46, ptr %v249
  %v250 = mul i64 %v46, -1
  %v251 = ashr i64 %v250, 3
  %v252 = mul i64 %v251, 8
  %v253 = sub i64 %v250, %v252
  %v254 = icmp sge i64 %v253, 3
  %v255 = zext i1 %v254 to i64
  %v256 = add i64 %v251, %v255
  %v257 = add i64 %v256, 3
  %v258 = mul i64 %v46, 54
  %v259 = mul i64 %v46, 18
  %v260 = mul i64 %v259, %v256
  %v261 = mul i64 %v256, 20
  %v262 = add i64 %v258, 60
  %v263 = add i64 %v262, %v260
  %v264 = add i64 %v263, %v261
  %v266 = icmp sgt i64 %v257, 0
  br i1 %v266, label %b267, label %b268
b267:
  %v269 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line33 to i64), i64 %v265, i64 %a0, i64 %v257, i64 %v264, i64 1)
  %v270 = icmp ne i64 %v269, 0
  br i1 %v270, label %b271, label %b272, !prof !0
b271:
  store i64 %v269, ptr %v0
  br label %b2
b273:
  br label %b272
b272:
  br label %b268
b268:
  %v274 = add nsw i64 %v46, 1
  store i64 %v274, ptr %v43
  br label %b44
b45:
  call void @thalweg_release_spares(ptr %v68)
  store i64 0, ptr %v0
  br label %b2
b275:
  br label %b2
b2:
  %v276 = load i64, ptr %v69
  %v277 = icmp ne i64 %v276, 0
  br i1 %v277, label %b278, label %b279
b278:
  call void @thalweg_release(i64 %v276)
  br label %b279
b279:
  call void @thalweg_release_spares(ptr %v68)
  %v280 = load i64, ptr %v0
  ret i64 %v280
b281:
  unreachable
}
define internal i64 @task1_line33(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v11 = alloca i64
  %v50 = alloca <8 x double>
  %v51 = alloca i64
  %v88 = alloca <8 x double>
  %v89 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load ptr, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load i64, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load i64, ptr %v7
  %v9 = add i64 0, %a2
  %v10 = add i64 0, %a3
  store i64 %v9, ptr %v11
  %v40 = add i64 %v8, 8
  %v45 = mul i64 %v8, 184
  %v47 = getelementptr i8, ptr %v4, i64 %v45
  %v58 = mul i64 %v8, 176
  %v60 = getelementptr i8, ptr %v4, i64 %v58
  %v63 = mul i64 %v8, 8
  %v65 = getelementptr i8, ptr %v4, i64 %v63
  %v77 = trunc <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7> to <8 x i32>
  br label %b12
b12:
  %v14 = load i64, ptr %v11
  %v15 = icmp sge i64 %v14, %v10
  br i1 %v15, label %b13, label %b16
b16:
  %v17 = sub i64 %v14, 0
  %v18 = load i64, ptr %v1
  %v19 = sub i64 %v18, 38
  store i64 %v19, ptr %v1
  %v20 = load i64, ptr %v1
  %v21 = icmp slt i64 %v20, 0
  br i1 %v21, label %b22, label %b23, !prof !0
b22:
  store i64 524288, ptr %v1
  %v24 = call i64 @thalweg_poll(i64 %a1)
  %v25 = icmp slt i64 %v24, 0
  br i1 %v25, label %b26, label %b27
b26:
  %v28 = inttoptr i64 %a1 to ptr
  %v29 = load atomic i64, ptr %v28 seq_cst, align 8
  %v30 = icmp slt i64 %v29, 0
  %v31 = getelementptr i8, ptr %v28, i64 64
  %v32 = load atomic i64, ptr %v31 seq_cst, align 8
  %v33 = icmp sle i64 %v32, %v17
  %v34 = and i1 %v30, %v33
  br i1 %v34, label %b35, label %b36
b35:
  store i64 %v24, ptr %v0
  br label %b2
b37:
  br label %b36
b36:
  br label %b27
b27:
  br label %b23
b23:
  %v39 = mul i64 %v14, 8
  %v41 = add i64 %v40, %v39
  %v42 = icmp sle i64 %v41, 22
  br i1 %v42, label %b43, label %b44
b43:
  %v46 = mul i64 %v14, 64
  %v48 = getelementptr i8, ptr %v47, i64 %v46
  %v49 = load <8 x double>, ptr %v48, align 1
  store <8 x double> splat (double 0x0000000000000000), ptr %v50
  store i64 0, ptr %v51
  %v66 = getelementptr i8, ptr %v65, i64 %v46
  br label %b52
b52:
  %v54 = load i64, ptr %v51
  %v55 = icmp sge i64 %v54, %v8
  br i1 %v55, label %b53, label %b56
b56:
  %v57 = load <8 x double>, ptr %v50
  %v59 = mul i64 %v54, 8
  %v61 = getelementptr i8, ptr %v60, i64 %v59
  %v62 = load double, ptr %v61, align 1
  %v64 = mul i64 %v54, 176
  %v67 = getelementptr i8, ptr %v66, i64 %v64
  %v68 = load <8 x double>, ptr %v67, align 1
  %v69 = insertelement <1 x double> poison, double %v62, i32 0
  %v70 = shufflevector <1 x double> %v69, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v71 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v70, <8 x double> %v68, <8 x double> %v57)
  store <8 x double> %v71, ptr %v50
  %v72 = add nsw i64 %v54, 1
  store i64 %v72, ptr %v51
  br label %b52
b53:
  %v73 = load <8 x double>, ptr %v50
  %v74 = fsub <8 x double> %v49, %v73
  store <8 x double> %v74, ptr %v48, align 1
  br label %b38
b75:
  br label %b44
b44:
  %v76 = add i64 %v8, %v39
  %v78 = mul i64 %v76, -1
  %v79 = add i64 %v78, 22
  %v80 = call i64 @llvm.smin.i64(i64 8, i64 %v79)
  %v81 = trunc i64 %v80 to i32
  %v82 = insertelement <1 x i32> poison, i32 %v81, i32 0
  %v83 = shufflevector <1 x i32> %v82, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v84 = icmp slt <8 x i32> %v77, %v83
  %v85 = mul i64 %v76, 8
  %v86 = getelementptr i8, ptr %v60, i64 %v85
  %v87 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v86, i32 1, <8 x i1> %v84, <8 x double> zeroinitializer)
  store <8 x double> splat (double 0x0000000000000000), ptr %v88
  store i64 0, ptr %v89
  %v100 = getelementptr i8, ptr %v4, i64 %v85
  br label %b90
b90:
  %v92 = load i64, ptr %v89
  %v93 = icmp sge i64 %v92, %v8
  br i1 %v93, label %b91, label %b94
b94:
  %v95 = load <8 x double>, ptr %v88
  %v96 = mul i64 %v92, 8
  %v97 = getelementptr i8, ptr %v60, i64 %v96
  %v98 = load double, ptr %v97, align 1
  %v99 = mul i64 %v92, 176
  %v101 = getelementptr i8, ptr %v100, i64 %v99
  %v102 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v101, i32 1, <8 x i1> %v84, <8 x double> zeroinitializer)
  %v103 = insertelement <1 x double> poison, double %v98, i32 0
  %v104 = shufflevector <1 x double> %v103, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v105 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v104, <8 x double> %v102, <8 x double> %v95)
  store <8 x double> %v105, ptr %v88
  %v106 = add nsw i64 %v92, 1
  store i64 %v106, ptr %v89
  br label %b90
b91:
  %v107 = load <8 x double>, ptr %v88
  %v108 = fsub <8 x double> %v87, %v107
  call void @llvm.masked.store.v8f64.p0(<8 x double> %v108, ptr %v86, i32 1, <8 x i1> %v84)
  br label %b38
b38:
  %v109 = add nsw i64 %v14, 1
  store i64 %v109, ptr %v11
  br label %b12
b13:
  br label %b2
b2:
  %v110 = load i64, ptr %v0
  ret i64 %v110
b111:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
